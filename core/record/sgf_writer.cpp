#include "core/game/replay.h"
#include "core/record/sgf_game.h"
#include "core/record/text.h"

namespace sanban::sgf {
namespace {

QString pointText(int cell, int size) {
    return QString("[%1%2]").arg(QChar(u'a' + cell % size), QChar(u'a' + cell / size));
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

QString rootText(const Record& record, const Game& game) {
    QString text = property("PB", nameOf(record.seats[0])) + property("PW", nameOf(record.seats[1]));
    for (const auto& [name, key] : infoKeys)
        text += property(name, key == std::string_view("date") ? dayOf(record) : infoOf(record, key));
    const Outcome outcome = stateAt(game, record, record.tree.mainLine().back())->outcome();
    const QString stated = infoOf(record, resultKey);
    text += property("RE", !stated.isEmpty() && agrees(stated, outcome) ? stated : resultText(outcome));
    if (!record.start.empty())
        text += setUpText(game.start(record.options)->diagram(),
                          game.start(record.options, record.start)->diagram());
    return text;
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
        text += property("C", QString::fromStdString(node.comment));
        for (std::size_t left = node.children.size(); left > 0; --left)
            pending.push_back({node.children[left - 1], state->clone()});
    }
    return text.toUtf8() + '\n';
}

} // namespace sanban::sgf
