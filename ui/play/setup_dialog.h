#pragma once

#include "core/storage/progress.h"
#include "ui/play/setup.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace sanban::ui {

class ClubOptions;
class TileRow;

/// Large tiles for who plays, their sides and a handicap, with the club's options folded away below.
class SetupDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { NewGame, PlayOn, Host };

    /// Deletes itself when closed. To play on, only the players are asked for. To host, the seats of the
    /// guests come back as `remotePlayer`.
    SetupDialog(const Presentation& presentation, const Profiles& profiles, const Setup& setup,
                const Progress& progress, Purpose purpose, QWidget* parent);

    Setup setup() const;

private:
    /// A heading with its tiles, which are shown and hidden together.
    struct Section {
        QWidget* widget = nullptr;
        QLabel* heading = nullptr;
        TileRow* tiles = nullptr;
    };

    Section addSection(QBoxLayout& layout, const QString& heading, TileRow* tiles);
    void addModes(QBoxLayout& layout);
    void addHostModes(QBoxLayout& layout);
    void addOpponents(QBoxLayout& layout, Side side, const std::map<int, Victory>& victories);
    void addPartners(QBoxLayout& layout);
    void addSides(QBoxLayout& layout);
    void addHandicap(QBoxLayout& layout);
    void chooseMode(const QString& mode);
    void chooseSide(Side side);
    bool isHuman(Side side) const;
    QString sideWithPlayer(Side side) const;
    QString describe(const std::string& player) const;
    void refresh();
    void refreshPlayers();

    const Presentation& m_presentation;
    const Profiles& m_profiles;
    Purpose m_purpose;
    Setup m_setup;
    int m_autoLevel;
    Side m_ownSide;
    ClubOptions* m_club;
    TileRow* m_modes = nullptr;
    std::array<Section, 2> m_opponents; ///< By the side that the computer takes.
    Section m_partners;
    QLineEdit* m_guestName = nullptr;
    Section m_sides;
    Section m_handicap;
    Section m_weaker;
};

} // namespace sanban::ui
