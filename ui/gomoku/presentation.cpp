#include "ui/gomoku/presentation.h"

#include "core/gomoku/position.h"
#include "ui/board/print_style.h"
#include "ui/gomoku/scene.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

ui::Picture onSmallBoard(const std::string& moves, const std::string& marks = {}) {
    return {"startpos moves " + moves, {{"rule", "house"}, {"size", "9"}}, noCell, marks};
}

class Gomoku : public ui::Presentation {
    Q_DECLARE_TR_FUNCTIONS(Gomoku)

public:
    using Presentation::Presentation;

    QString title() const override { return tr("Gomoku"); }
    QString tagline() const override { return tr("Line up five stones. Renju too."); }
    QString whereToGetGames() const override {
        return tr(
            "RenjuNet (www.renju.net) offers its database of tournament games as one RIF file, and Gomocup "
            "(gomocup.org) publishes the games of its programs.");
    }
    QString editorName() const override { return tr("Free board"); }
    ui::Picture cover() const override { return onSmallBoard("e5 f6 f5 d5 e6 e4 g4 d7 f3 d6 d4 c6 g5 h5"); }

    std::unique_ptr<ui::BoardScene> createScene(const Diagram& diagram) const override {
        return std::make_unique<Scene>(diagram.columns);
    }

    ui::PrintStyle printStyle(const Diagram& diagram) const override {
        const int size = diagram.columns;
        ui::PrintStyle style{
            .ground = QColor(0xf1d9a2), .hasPiecesOnCrossings = true, .hasColumnNamesBelow = true};
        for (int line = 0; line < size; ++line) {
            style.columnNames << QChar('a' + line);
            style.rowNames << QString::number(size - line);
        }
        for (const QPoint star : starPoints(size))
            style.starPoints.push_back(star + QPointF(0.5, 0.5));
        return style;
    }

    QString cellName(const Diagram& diagram, int cell) const override {
        return QString::fromStdString(
            Position({RuleSet::Freestyle, diagram.columns}).moveText(Move::at(cell)));
    }

    std::vector<ui::Switch> switches() const override {
        return {{forbiddenSwitch, tr("Mark forbidden points"), true},
                {ui::switches::danger, tr("Show threes and fours"), true},
                {numbersSwitch, tr("Move numbers")}};
    }

    std::vector<ui::OptionText> optionTexts() const override {
        ui::OptionText sizes{"size", tr("Board")};
        for (int size = minSize; size <= maxSize; ++size)
            sizes.values.push_back({std::to_string(size), sizeName(size)});
        return {
            {"rule", tr("Rules"), ruleSets()},
            sizes,
            {"fouls", tr("A forbidden move"), {{"refuse", tr("is refused")}, {"lose", tr("loses the game")}}},
            {openingOption, tr("Opening rule"), openingRules()}};
    }

    QString briefNotation(const Diagram& diagram, const LineEntry& entry) const override {
        if (entry.move.hasCell())
            return cellName(diagram, entry.move.to);
        for (int count = 1; count <= answer::mostOffers; ++count) {
            if (entry.move == answer::offers(count))
                return "×" + QString::number(count);
        }
        return entry.move == answer::swap   ? tr("Swap")
               : entry.move == answer::stay ? tr("Stay")
                                            : QString("+2");
    }

    QString choiceName(const Diagram& diagram, const LineEntry& entry, const QString& player) const override {
        if (entry.move == answer::swap)
            return tr("%1 swaps to %2").arg(player, sideName(opponent(entry.side)));
        if (entry.move == answer::stay)
            return tr("%1 stays %2").arg(player, sideName(entry.side));
        if (entry.move == answer::addTwo)
            return tr("%1 adds two stones").arg(player);
        for (int count = 1; count <= answer::mostOffers; ++count) {
            if (entry.move == answer::offers(count))
                return tr("%1 calls for offers: %2").arg(sideName(entry.side), QString::number(count));
        }
        return tr("%1 offers %2").arg(sideName(entry.side), cellName(diagram, entry.move.to));
    }

    QString shapeText(Side owner, Reason shape) const override {
        const QString form = shape == reason::three          ? tr("%1 has a three")
                             : shape == reason::four         ? tr("%1 has a four")
                             : shape == reason::straightFour ? tr("%1 has a straight four")
                             : shape == reason::fourThree    ? tr("%1 has a four-three")
                                                             : QString();
        return form.isEmpty() ? Presentation::shapeText(owner, shape) : form.arg(sideName(owner));
    }

    QString dangerText(Reason /*ending*/) const override { return tr("Careful! They would make five."); }

    std::optional<int> foulSection(const Options& options) const override {
        return Rules::from(options).set == RuleSet::Renju ? 3 : 2;
    }

    QString handicapName(int index) const override {
        return index == 0 ? tr("1 extra stone") : tr("%1 extra stones").arg(index + 1);
    }
    QString puzzlesName() const override { return tr("Puzzles"); }

    Options gentleOptions() const override { return Rules{RuleSet::House}.options(); }

    QString optionSummary(const Options& options) const override {
        const auto labelOf = [&](const std::vector<ui::OptionText::Value>& values, const char* name) {
            return std::ranges::find(values, options.at(name), &ui::OptionText::Value::id)->label;
        };
        const Rules rules = Rules::from(options);
        QString summary = labelOf(ruleSets(), "rule") + " · " + sizeName(rules.size);
        if (options.at("fouls") == "lose")
            summary += " · " + tr("A foul loses");
        return rules.opening == OpeningRule::None ? summary
                                                  : summary + " · " + labelOf(openingRules(), openingOption);
    }

    std::vector<ui::HelpSection> help() const override {
        return {{tr("Five in a row"),
                 tr("Black and White take turns to put a stone on a crossing, Black first. The first to line "
                    "up five, across, down or slanting, wins."),
                 onSmallBoard("e5 e4 d4 f5 f6 d6 g7 h8", "circle c3, arrow g7 c3"), "c3"},
                {tr("Threes and fours"),
                 tr("A four is one stone short of five, so block it at once. A three with room at both ends "
                    "becomes a straight four, which cannot be stopped, so block that too. A four and a three "
                    "made together usually win."),
                 onSmallBoard("c5 b5 d5 d7 f4 c7 f3 g7 e5 h3", "circle f5, arrow c5 g5, arrow f3 f6"), "f5"},
                {tr("Forbidden moves"),
                 tr("Under the house rules neither player may make two threes at once, or six in a row. A "
                    "cross marks each such point. A move that makes exactly five always wins."),
                 onSmallBoard("c5 c7 d5 g7 e4 g3 e3 b2", "arrow c5 e5, arrow e3 e5")},
                {tr("Renju"),
                 tr("In renju only Black has forbidden moves: two threes, two fours, or six or more in a "
                    "row. White wins with five or more. After the third move a player may pass, and two "
                    "passes in a row draw."),
                 {"startpos moves e8 e10 g8 g10 i8 j11 k8 k10",
                  {{"rule", "renju"}},
                  noCell,
                  "arrow e8 h8, arrow k8 h8"}}};
    }

private:
    static QString sizeName(int size) { return QString("%1×%1").arg(size); }

    static std::vector<ui::OptionText::Value> openingRules() {
        return {
            {"none", tr("None"), tr("Black starts anywhere.")},
            {"pro", tr("Pro"), tr("Black starts in the centre, and next plays outside the central 5×5.")},
            {"long-pro", tr("Long Pro"),
             tr("Black starts in the centre, and next plays outside the central 7×7.")},
            {"swap2", tr("Swap2"),
             tr("One places three stones. The other picks a colour, or adds two and lets the first pick.")},
            {"soosorv8", tr("Soosõrv-8"),
             tr("Swaps after moves 3 and 4. Black then offers up to eight fifth moves.")},
            {"taraguchi10", tr("Taraguchi-10"),
             tr("A swap after each of five moves, or Black offers ten fifth moves.")}};
    }

    static std::vector<ui::OptionText::Value> ruleSets() {
        return {{"house", tr("House rules"),
                 tr("Exactly five wins. Neither side may make two threes or six in a row.")},
                {"renju", tr("Renju"), tr("Black alone may not make two threes, two fours or six in a row.")},
                {"standard", tr("Standard"), tr("Exactly five wins. Nothing is forbidden.")},
                {"freestyle", tr("Freestyle"), tr("Five or more wins. Nothing is forbidden.")}};
    }
};

} // namespace

std::shared_ptr<ui::Presentation> present(const Definition& /*definition*/, const Game& game) {
    return std::make_shared<Gomoku>(game);
}

} // namespace sanban::gomoku
