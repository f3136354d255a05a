#include "ui/othello/presentation.h"

#include "core/othello/position.h"
#include "ui/board/print_style.h"
#include "ui/othello/scene.h"

namespace sanban::othello {
namespace {

class Othello : public ui::Presentation {
    Q_DECLARE_TR_FUNCTIONS(Othello)

public:
    using Presentation::Presentation;

    QString title() const override { return tr("Othello"); }
    QString tagline() const override { return tr("Trap discs and turn them over."); }
    QString whereToGetGames() const override {
        return tr(
            "The French Othello Federation (www.ffothello.org) publishes WTHOR, with over 130,000 tournament "
            "games. Put its .wtb files, WTHOR.JOU and WTHOR.TRN into one folder.");
    }
    ui::Picture cover() const override {
        return {"startpos moves f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 g5 c5 c6"};
    }

    std::unique_ptr<ui::BoardScene> createScene(const Diagram& /*diagram*/) const override {
        return std::make_unique<Scene>();
    }

    ui::PrintStyle printStyle(const Diagram& /*diagram*/) const override {
        return {.ground = QColor(0x7cc49a),
                .columnNames = {"a", "b", "c", "d", "e", "f", "g", "h"},
                .rowNames = {"1", "2", "3", "4", "5", "6", "7", "8"},
                .starPoints = {{2, 2}, {6, 2}, {2, 6}, {6, 6}}};
    }

    QString cellName(const Diagram& /*diagram*/, int cell) const override {
        return QString::fromStdString(Position::moveText(Move::at(cell)));
    }

    QString playerName(const std::string& player) const override {
        if (player == "greedy")
            return tr("Greedy");
        return player == "priority" ? tr("Priority") : Presentation::playerName(player);
    }

    QString outlook(const Score& score, Side side) const override {
        return (score.margin ? tr("Exact: %1 %2 discs") : tr("Estimate: %1 %2 discs"))
            .arg(sideName(side), discsText(score));
    }

    QString handicapName(int index) const override {
        return index == 0 ? tr("1 corner") : tr("%1 corners").arg(index + 1);
    }
    QString puzzlesName() const override { return tr("Puzzles"); }

    std::vector<ui::Switch> switches() const override {
        return {{dotsSwitch, tr("Mark legal squares"), true}, {ui::switches::scores, tr("Score every move")}};
    }

    std::vector<ui::HelpSection> help() const override {
        return {{tr("Most discs wins"),
                 tr("The game ends when neither player can move. Whoever has more discs wins, and gets the "
                    "empty squares too. A disc in a corner can never be turned over."),
                 {"XXXXXXXXXOOOOXXXXOXXOOXOXOXOXOXOXXOXXOXOXOXOOXXOXXOOOOXOXOOOOOO- X",
                  {},
                  noCell,
                  "arrow h8 a8, arrow h8 h2"},
                 "h8"},
                {tr("Trap a disc"),
                 tr("Black moves first. Put a disc so that a straight line of your opponent's discs lies "
                    "between it and another of yours. Dots show where you can."),
                 {"startpos", {}, noCell, "circle f5, arrow f5 d5"},
                 "f5"},
                {tr("Turn them over"),
                 tr("Every trapped disc becomes yours, in all eight directions at once. A player who can "
                    "trap nothing passes, and that happens by itself."),
                 {"------------------X--X-----OXO-----XOO----XOO------------------- X",
                  {},
                  noCell,
                  "circle f6, arrow f6 c3, arrow f6 c6, arrow f6 f3"},
                 "f6"}};
    }
};

} // namespace

std::shared_ptr<ui::Presentation> present(const Definition& /*definition*/, const Game& game) {
    return std::make_shared<Othello>(game);
}

} // namespace sanban::othello
