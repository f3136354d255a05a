#include "ui/shell/preferences.h"

#include "ui/common/widgets.h"

#include <QActionGroup>

namespace sanban::ui {

Preferences::Preferences(Profiles& profiles, const QString& language, QWidget& owner)
    : m_profiles(profiles), m_settings(profiles.shared()), m_animation(toggle(owner, setting::animation)),
      m_sound(toggle(owner, setting::sound)) {
    QString spoken = language.isEmpty() ? profiles.settings().get(setting::language) : language;
    if (!Language::isSpoken(spoken))
        spoken = Language::of(QLocale::system());
    QList<const char*> ids;
    for (const LanguageInfo& info : ui::languages())
        ids += info.id;
    m_languages = choices(owner, ids, spoken, [this](const QString& id) {
        m_language.use(id);
        m_profiles.settings().set(setting::language, id);
    });
    for (int index = 0; index < m_languages.size(); ++index)
        m_languages[index]->setText(ui::languages()[index].name);
    m_language.use(spoken);
    connect(&profiles, &Profiles::changed, this, &Preferences::followProfile);

    const QString theme = m_settings.get(setting::theme);
    m_themes = choices(owner, {"system", "light", "dark"}, theme, [this](const QString& id) {
        m_theme.use(id);
        m_settings.set(setting::theme, id);
    });
    m_theme.use(theme);
    keepTranslated(&owner, [this] {
        m_themes[0]->setText(tr("As the system"));
        m_themes[1]->setText(tr("Light"));
        m_themes[2]->setText(tr("Dark"));
        m_animation->setText(tr("Animation"));
        m_sound->setText(tr("Sound"));
    });
}

/// A profile that has never chosen a language speaks the system's.
void Preferences::followProfile() {
    const QString own = m_profiles.settings().get(setting::language);
    m_language.use(Language::isSpoken(own) ? own : Language::of(QLocale::system()));
    for (QAction* action : m_languages)
        action->setChecked(action->objectName() == m_language.current());
}

QList<QAction*> Preferences::choices(QWidget& owner, const QList<const char*>& ids, const QString& chosen,
                                     const std::function<void(const QString&)>& apply) {
    auto* group = new QActionGroup(&owner);
    for (const char* id : ids) {
        QAction* action = group->addAction(makeAction(&owner, id, [=] { apply(id); }));
        action->setCheckable(true);
        action->setChecked(id == ids.first() || id == chosen);
    }
    return group->actions();
}

QAction* Preferences::toggle(QWidget& owner, const Setting<bool>& setting) {
    auto* action = new QAction(&owner);
    action->setObjectName(setting.key);
    action->setCheckable(true);
    action->setChecked(m_settings.get(setting));
    connect(action, &QAction::toggled, this,
            [this, setting](bool checked) { m_settings.set(setting, checked); });
    return action;
}

} // namespace sanban::ui
