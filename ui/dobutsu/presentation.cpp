#include "ui/dobutsu/presentation.h"

#include "core/dobutsu/notation.h"
#include "ui/dobutsu/print_style.h"
#include "ui/dobutsu/scene.h"

namespace sanban::dobutsu {
namespace {

class Dobutsu : public ui::Presentation {
    Q_DECLARE_TR_FUNCTIONS(Dobutsu)

public:
    using Presentation::Presentation;

    QString title() const override { return tr("Dobutsu shogi"); }
    QString tagline() const override { return tr("Catch the lion in a tiny shogi."); }
    QString whereToGetGames() const override {
        return tr("Many shogi sites and apps can save your games as KIF files.");
    }
    ui::Picture cover() const override { return {"startpos"}; }
    Piece emblem(Side side) const override { return Piece::one(side, Lion); }
    QString sideName(Side side) const override { return side == Side::First ? tr("Sente") : tr("Gote"); }
    QString pieceName(Piece piece) const override {
        return tr("%1's %2").arg(sideName(piece.owner), animalName(piece.kind));
    }

    ui::PrintStyle printStyle(const Diagram& /*diagram*/) const override {
        QStringList names;
        for (int kind = Chick; kind <= Hen; ++kind)
            names << animalName(kind);
        return printStyleWith(names);
    }

    std::unique_ptr<ui::BoardScene> createScene(const Diagram& /*diagram*/) const override {
        return std::make_unique<Scene>();
    }

    QString dangerText(Reason ending) const override {
        if (ending == reason::lionTry)
            return tr("Careful! Their lion would reach the far row.");
        return ending == reason::capture ? tr("Careful! Your lion would be caught.")
                                         : Presentation::dangerText(ending);
    }

    QString ownLossText(Reason ending) const override {
        if (ending == reason::lionTry)
            return tr("Their lion reached the far row");
        return ending == reason::capture ? tr("Your lion was caught") : QString();
    }

    QString handicapName(int index) const override { return tr("the other's %1").arg(animalName(index)); }
    QString briefNotation(const Diagram& diagram, const LineEntry& entry) const override {
        return notation(diagram, entry);
    }

    QString cellName(const Diagram& diagram, int cell) const override {
        if (diagram.isHand(cell))
            return tr("%1 in hand").arg(pieceName(diagram.cells[cell]));
        return QChar('A' + cell % columns) + QString::number(1 + cell / columns);
    }

    QString notation(const Diagram& diagram, const LineEntry& entry) const override {
        const bool dropped = diagram.isHand(entry.move.from);
        const bool promoted = !dropped && entry.piece.kind == Chick && isFarRow(entry.move.to, entry.side);
        const QString form = dropped ? tr("%1 %2 drop") : promoted ? tr("%1 %2 promotes") : tr("%1 %2");
        return (entry.side == Side::First ? "▲" : "△") +
               form.arg(cellName(diagram, entry.move.to), moverName(entry));
    }

    QString outlook(const Score& score, Side side) const override {
        if (score.verdict == Verdict::Unknown)
            return tr("Estimate: %1 %2").arg(sideName(side), estimateText(score));
        if (score.verdict == Verdict::Draw)
            return tr("Best play draws");
        const QString form = score.verdict == Verdict::Win ? tr("%1 wins in %2") : tr("%1 loses in %2");
        return form.arg(sideName(side)).arg(score.plies.value_or(0));
    }

    std::vector<ui::Switch> switches() const override {
        return {{ui::switches::danger, tr("Warn when the lion is attacked"), true},
                {ui::switches::turned, tr("Turn the board round")},
                {ui::switches::scores, tr("Show who wins after each move")}};
    }

    std::vector<ui::HelpSection> help() const override {
        return {
            {tr("Catch the lion to win"),
             tr("Move one of your animals onto the other lion, and you win. Keep your own lion safe, or you "
                "lose."),
             {"1l1/1G1/3/E1L b 2Cge 1", {}, noCell, "arrow 2b2a"},
             "2b2a"},
            {tr("Or walk your lion across"),
             tr("You also win if your lion reaches the far row, where nothing can catch it: that is a "
                "try. If the same position comes three times, the game is a draw."),
             {"3/2L/l2/E1G b 2Cge 1", {}, noCell, "arrow 1b1a"},
             "1b1a"},
            {tr("Follow the dots"),
             tr("Sente, in red, moves first. Choose an animal, and move it one square toward any of its "
                "dots. You can also drag it."),
             {"startpos", {}, noCell, "arrow 2d3c, arrow 2d1c"},
             "2d1c"},
            {tr("Catch an animal"),
             tr("Move onto your opponent's animal to catch it. It joins your hand, beside the board."),
             {"startpos", {}, noCell, "arrow 2c2b"},
             "2c2b"},
            {tr("Drop it again"),
             tr("Instead of moving, you may drop an animal from your hand on any empty square."),
             {"startpos moves 2c2b 1a2b", {}, noCell, "arrow C*2c"},
             "C*2c"},
            {tr("The chick grows up"),
             tr("A chick that moves onto the far row becomes a hen. A hen that is caught is a chick again."),
             {"g2/2C/l2/ELG b Ce 1", {}, noCell, "arrow 1b1a"},
             "1b1a"}};
    }

private:
    static QString moverName(const LineEntry& entry) {
        const auto qualifier = entry.ambiguousIn.empty()
                                   ? std::nullopt
                                   : qualifierOf(parseSfen(entry.ambiguousIn).first, entry.move);
        if (!qualifier)
            return animalName(entry.piece.kind);
        const std::array forms{tr("%1 forward"), tr("%1 back"), tr("%1 sideways"), tr("%1 right"),
                               tr("%1 left")};
        return forms.at(static_cast<int>(*qualifier)).arg(animalName(entry.piece.kind));
    }

    static QString animalName(int kind) {
        const std::array names{tr("Chick"), tr("Elephant"), tr("Giraffe"), tr("Lion"), tr("Hen")};
        return names[kind];
    }
};

} // namespace

std::shared_ptr<ui::Presentation> present(const Definition& /*definition*/, const Game& game) {
    return std::make_shared<Dobutsu>(game);
}

} // namespace sanban::dobutsu
