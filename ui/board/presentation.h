#pragma once

#include "core/model/line.h"
#include "core/protocol/protocol.h"
#include "ui/board/board_scene.h"

#include <QCoreApplication>

namespace sanban {
class PuzzleRules;
} // namespace sanban

namespace sanban::ui {

struct PrintStyle;

/// A display option of one game.
struct Switch {
    const char* name;
    QString label;
    bool isOnAtFirst = false;
};

/// A choice in the set-up, for one of the game's options.
struct OptionText {
    struct Value {
        std::string id;
        QString label;
        QString explanation;
    };

    std::string name;
    QString label;
    std::vector<Value> values;
};

/// A position to look at.
struct Picture {
    std::string positionLine;
    Options options;
    int selected = noCell;
    std::string marks; ///< Arrows and shapes, written as in a lesson: `arrow e5 h5, circle d4`.
};

struct HelpSection {
    QString title;
    QString text;
    Picture picture;
    std::string moves; ///< If there are any, a second picture shows the position after them.
};

/// All that the window knows about one game: its scene, and its words in the current language.
class Presentation {
    Q_DECLARE_TR_FUNCTIONS(Presentation)

public:
    explicit Presentation(const Game& game) : m_game(game) {}
    virtual ~Presentation() = default;

    const Game& game() const { return m_game; }
    /// The protocols through which other engines can play this game.
    const Protocols& protocols() const { return m_protocols; }
    void setProtocols(Protocols protocols) { m_protocols = std::move(protocols); }
    /// Null for a game that has no puzzle themes of its own.
    const std::shared_ptr<const PuzzleRules>& puzzleRules() const { return m_puzzleRules; }
    void setPuzzleRules(std::shared_ptr<const PuzzleRules> rules) { m_puzzleRules = std::move(rules); }
    QString id() const { return QString::fromUtf8(m_game.id()); }

    virtual QString title() const = 0;
    virtual QString tagline() const = 0;
    virtual std::unique_ptr<BoardScene> createScene(const Diagram& diagram) const = 0;
    virtual Picture cover() const = 0;
    virtual std::vector<HelpSection> help() const = 0;
    virtual QString cellName(const Diagram& diagram, int cell) const = 0;

    /// How diagrams draw the board.
    virtual PrintStyle printStyle(const Diagram& diagram) const;
    virtual QString sideName(Side side) const;
    virtual Piece emblem(Side side) const { return Piece::one(side); }
    virtual QString pieceName(Piece piece) const { return sideName(piece.owner); }
    /// Of a move that is no pass, in the game's own notation.
    virtual QString notation(const Diagram& diagram, const LineEntry& entry) const;
    /// The same, as short as it can be in a line of moves.
    virtual QString briefNotation(const Diagram& diagram, const LineEntry& entry) const {
        return cellName(diagram, entry.move.to);
    }
    /// Of an opening rule's answer or offer. `player` names who made it, as their colour may change.
    virtual QString choiceName(const Diagram& /*diagram*/, const LineEntry& /*entry*/,
                               const QString& /*player*/) const {
        return {};
    }
    virtual QString playerName(const std::string& player) const;
    virtual QString editorName() const { return tr("Position editor"); }
    /// What a score for the side to move means, in a line.
    virtual QString outlook(const Score& /*score*/, Side /*side*/) const { return {}; }

    /// Names a threat, or a shape that a move has made, with its owner.
    virtual QString shapeText(Side owner, Reason shape) const;
    /// Warns that the opponent could end the game in this way at once.
    virtual QString dangerText(Reason /*ending*/) const { return tr("Careful! That move loses at once."); }
    /// How an ending is told to the person who lost by it. Empty for the usual words.
    virtual QString ownLossText(Reason /*ending*/) const { return {}; }
    /// The section of `help` that explains fouls under these rules, if there is one.
    virtual std::optional<int> foulSection(const Options& /*options*/) const { return std::nullopt; }

    /// Of one of Game::handicaps, from 0.
    virtual QString handicapName(int index) const { return QString::number(index + 1); }
    virtual QString puzzlesName() const { return tr("Puzzles"); }
    /// For an empty library: where people publish their games.
    virtual QString whereToGetGames() const { return {}; }

    virtual std::vector<Switch> switches() const { return {}; }
    virtual std::vector<OptionText> optionTexts() const { return {}; }
    virtual Options gentleOptions() const { return {}; }
    virtual QString optionSummary(const Options& /*options*/) const { return {}; }

    static QString gradeName(Grade grade);
    QString turnText(Side side) const;
    /// Of a move that is about to be made.
    QString moveName(const State& state, Move move) const;
    /// `players` are the names by seat, for an opening rule's choices. One that is empty gets a stand-in.
    QString stepName(const Diagram& diagram, const LineEntry& entry, const Step& step,
                     const std::array<QString, 2>& players = {}) const;
    QString seatName(const Seat& seat) const;
    QString resultText(const Outcome& outcome) const;
    /// The final score of a game that was counted, or else why it ended.
    QString endingText(const State& state) const;
    /// For a screen reader.
    QString describeCell(const Snapshot& snapshot, int cell) const;

private:
    const Game& m_game;
    Protocols m_protocols;
    std::shared_ptr<const PuzzleRules> m_puzzleRules;
};

/// False for a resignation, an agreement and the like, after which a score means nothing.
bool endsOnTheBoard(Reason ending);

using Presentations = std::vector<std::shared_ptr<const Presentation>>;

/// Throws Error.
const Presentation& presentationOf(const Presentations& presentations, std::string_view game);

} // namespace sanban::ui
