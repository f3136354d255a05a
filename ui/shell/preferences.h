#pragma once

#include "ui/common/language.h"
#include "ui/common/profiles.h"
#include "ui/common/theme.h"

#include <QAction>

namespace sanban::ui {

/// The choices that hold for the whole program, as actions. It applies them at the start and remembers each
/// change.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// `language`, if given, is for this run, and is not remembered.
    Preferences(Profiles& profiles, const QString& language, QWidget& owner);

    QString language() const { return m_language.current(); }
    Language& translator() { return m_language; }
    const QList<QAction*>& languages() const { return m_languages; }
    const QList<QAction*>& themes() const { return m_themes; }
    QList<QAction*> effects() const { return {m_animation, m_sound}; }

private:
    void followProfile();
    QList<QAction*> choices(QWidget& owner, const QList<const char*>& ids, const QString& chosen,
                            const std::function<void(const QString&)>& apply);
    QAction* toggle(QWidget& owner, const Setting<bool>& setting);

    Profiles& m_profiles;
    Settings& m_settings;
    Language m_language;
    Theme m_theme;
    QList<QAction*> m_languages;
    QList<QAction*> m_themes;
    QAction* m_animation;
    QAction* m_sound;
};

} // namespace sanban::ui
