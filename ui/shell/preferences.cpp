#include "ui/shell/preferences.h"

#include "ui/common/widgets.h"

#include <QActionGroup>

namespace sanban::ui {

Preferences::Preferences(Settings& settings, const QString& language, QWidget& owner)
    : m_settings(settings), m_animation(toggle(owner, setting::animation)),
      m_sound(toggle(owner, setting::sound)) {
    QString spoken = language.isEmpty() ? settings.get(setting::language) : language;
    if (!Language::isSpoken(spoken))
        spoken = Language::of(QLocale::system());
    QList<const char*> ids;
    for (const LanguageInfo& info : ui::languages())
        ids += info.id;
    m_languages =
        choices(owner, setting::language, ids, spoken, [this](const QString& id) { m_language.use(id); });
    for (int index = 0; index < m_languages.size(); ++index)
        m_languages[index]->setText(ui::languages()[index].name);
    m_themes = choices(owner, setting::theme, {"system", "light", "dark"}, settings.get(setting::theme),
                       [this](const QString& id) { m_theme.use(id); });
    keepTranslated(&owner, [this] {
        m_themes[0]->setText(tr("As the system"));
        m_themes[1]->setText(tr("Light"));
        m_themes[2]->setText(tr("Dark"));
        m_animation->setText(tr("Animation"));
        m_sound->setText(tr("Sound"));
    });
}

QList<QAction*> Preferences::choices(QWidget& owner, const Setting<QString>& setting,
                                     const QList<const char*>& ids, const QString& chosen,
                                     const std::function<void(const QString&)>& apply) {
    auto* group = new QActionGroup(&owner);
    for (const char* id : ids) {
        QAction* action = group->addAction(makeAction(&owner, id, [=, this] {
            apply(id);
            m_settings.set(setting, id);
        }));
        action->setCheckable(true);
        action->setChecked(id == ids.first() || id == chosen);
    }
    apply(group->checkedAction()->objectName());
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
