#pragma once

#include "tests/support/window_fixture.h"

#include <QClipboard>

namespace sanban {

/// Opens a record for study, as though from a file.
inline void study(const WindowFixture& fixture, Record record) {
    fixture.navigator().showGame(std::move(record), {});
    fixture.settle();
}

inline void typeMoves(const WindowFixture& fixture, const QString& moves) {
    auto& box = fixture.find<QLineEdit>("typedMoves");
    box.setText(moves);
    QTest::keyClick(&box, Qt::Key_Return);
    fixture.settle();
}

/// The whole tree as text, with its comments and marks, so that a failure shows what differs.
inline QString describe(const GameTree& tree, NodeId id = GameTree::root) {
    const GameTree::Node& node = tree[id];
    QString text = QString::fromStdString(node.step.text);
    if (!node.comment.empty())
        text += '"' + QString::fromStdString(node.comment) + '"';
    for (const Markup& mark : node.markup)
        text += QString("<%1 %2 %3%4>")
                    .arg(static_cast<int>(mark.kind))
                    .arg(mark.from)
                    .arg(mark.cell)
                    .arg(mark.text.c_str());
    for (const NodeId child : node.children)
        text += node.children.size() == 1 ? ' ' + describe(tree, child) : '(' + describe(tree, child) + ')';
    return text.trimmed();
}

inline QString describe(const WindowFixture& fixture) {
    return describe(fixture.model().record().tree);
}

} // namespace sanban
