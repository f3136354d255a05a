#pragma once

#include "ui/common/profiles.h"

#include <QDialog>

class QLineEdit;
class QScrollArea;

namespace sanban::ui {

class TileRow;

/// Asks for a profile's name, picture and language. It deletes itself when closed.
class ProfileEditor : public QDialog {
    Q_OBJECT

public:
    /// A profile with no id is a new one.
    ProfileEditor(const Profiles& profiles, const Profile& profile, const QString& language, QWidget* parent);

    Profile profile() const;
    QString language() const;

private:
    QString m_id;
    QLineEdit* m_name;
    TileRow* m_pictures;
    TileRow* m_languages;
};

/// Switches, adds, changes, removes and restores profiles. It deletes itself when closed.
class ProfilesDialog : public QDialog {
    Q_OBJECT

public:
    /// `language` gives the one that is being spoken.
    ProfilesDialog(Profiles& profiles, std::function<QString()> language, QWidget* parent);

private:
    void add();
    void edit();
    void remove();
    void list();

    Profiles& m_profiles;
    std::function<QString()> m_language;
    QScrollArea* m_list;
    QPushButton *m_add, *m_edit, *m_remove;
};

} // namespace sanban::ui
