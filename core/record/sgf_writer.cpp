#include "core/game/replay.h"
#include "core/record/sgf_game.h"
#include "core/record/sgf_markup.h"
#include "core/record/text.h"

namespace sanban::sgf {
namespace {

QString pointText(int cell, int size) {
    return u'[' + pointName(cell, size) + u']';
}

QString setUpText(const Diagram& before, const Diagram& after) {
    std::map<QString, QString> points;
    for (int cell = 0; cell < after.cellCount(); ++cell) {
        if (const Piece piece = after.cells[cell]; piece != before.cells[cell])
            points[!piece                       ? "AE"
                   : piece.owner == Side::First ? "AB"
                                                : "AW"] += pointText(cell, after.columns);
    }
    QString text;
    for (const auto& [name, list] : points)
        text += name + list;
    return text + (after.toMove == Side::First ? "PL[B]" : "PL[W]");
}

/// A decision is an empty node, as only the root can state a result.
QString stepText(const Step& step, const State& before, const Record& record, const Game& game) {
    if (step.kind == Step::Kind::Decision)
        return {};
    const Diagram diagram = before.diagram();
    if (step.kind == Step::Kind::Setup)
        return setUpText(diagram, game.start(record.options, step.text)->diagram());
    const Move move = before.parseMove(step.text).value_or(Move::pass());
    return (diagram.toMove == Side::First ? u'B' : u'W') +
           (move.isPass() ? "[]" : pointText(move.to, diagram.columns));
}

/// Some programs begin every game with its usual stones and others with none, so this suits both: it lists
/// all the stones, and clears those of the usual start that are missing.
QString startText(const Record& record, const Game& game) {
    Diagram usual = game.start(record.options)->diagram();
    const Diagram start = game.start(record.options, record.start)->diagram();
    for (int cell = 0; cell < start.cellCount(); ++cell) {
        if (start.cells[cell])
            usual.cells[cell] = {};
    }
    return usual == start ? QString() : setUpText(usual, start);
}

/// With the margin, if the game was counted.
QString resultOf(const Record& record, const State& end) {
    const Outcome outcome = end.outcome();
    if (QString stated = infoOf(record, resultKey); !stated.isEmpty() && agrees(stated, outcome))
        return stated;
    const auto score = end.notes().score;
    const bool isCounted = score && outcome.winner() && !mainDecision(record);
    return resultText(outcome) + (isCounted ? QString::number(std::abs((*score)[0] - (*score)[1])) : "");
}

QString rootText(const Record& record, const Game& game) {
    QString text = property("PB", nameOf(record.seats[0])) + property("PW", nameOf(record.seats[1]));
    for (const auto& [name, key] : infoKeys)
        text += property(name, key == std::string_view("date") ? dayOf(record) : infoOf(record, key));
    const auto end = stateAt(game, record, record.tree.mainLine().back());
    return text + property("RE", resultOf(record, *end)) + startText(record, game);
}

} // namespace

QString resultText(const Outcome& outcome) {
    if (!outcome.winner())
        return outcome.isOver() ? "0" : "";
    return QString(outcome.winner() == Side::First ? "B+" : "W+") + (outcome.reason == reason::resignation
                                                                         ? "R"
                                                                     : outcome.reason == reason::timeUp ? "T"
                                                                                                        : "");
}

QByteArray writeGame(const Record& record, const Game& game, const QString& header, const Monitor& monitor) {
    struct Pending {
        NodeId id;
        std::unique_ptr<State> state; ///< Before that node. Null stands for the end of a variation.
    };
    QString text;
    const int size = game.start(record.options)->diagram().columns;
    std::vector<Pending> pending;
    pending.push_back({GameTree::root, game.start(record.options, record.start)});
    for (int count = 0, written = 0; !pending.empty(); ++count) {
        auto [id, state] = std::move(pending.back());
        pending.pop_back();
        if (!state) {
            text += u')';
            continue;
        }
        monitor.step(written++, record.tree.size());
        const auto& node = record.tree[id];
        if (id == GameTree::root || record.tree[node.parent].children.size() > 1) {
            text += id == GameTree::root ? "(" : "\n(";
            pending.push_back({id, nullptr});
        } else if (count % 12 == 1) {
            text += u'\n';
        }
        text += u';';
        if (id == GameTree::root) {
            text += header + "FF[4]CA[UTF-8]" + rootText(record, game);
        } else {
            text += stepText(node.step, *state, record, game);
            applyStep(state, node.step, game, record.options);
        }
        text += markupText(node.markup, size) + property("C", QString::fromStdString(node.comment));
        for (std::size_t left = node.children.size(); left > 0; --left)
            pending.push_back({node.children[left - 1], state->clone()});
    }
    return text.toUtf8() + '\n';
}

} // namespace sanban::sgf
