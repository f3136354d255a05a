#pragma once

#include "app/games.h"
#include "core/record/files.h"
#include "core/record/record_io.h"

#include <QTest>

namespace sanban::test {

inline const RecordIo& io() {
    static const RecordIo instance = makeRecordIo(makeCatalog({}));
    return instance;
}

inline QString fixture(const QString& name) {
    return SANBAN_SOURCE_DIR "/tests/fixtures/records/" + name;
}

/// Adds a row to a table of some content and what is expected of it.
inline void row(const char* name, const QByteArray& bytes, const QString& expected) {
    QTest::newRow(name) << bytes << expected;
}

inline void fixtureRow(const char* name, const QString& expected) {
    row(name, readBytes(fixture(name)), expected);
}

inline Record recordOf(const QString& text) {
    return io().readText(text)->load(0);
}

/// Marks in sorted order, as `<label 3 A, arrow 0-5>`.
inline QString outline(const std::vector<Markup>& markup) {
    constexpr std::array kinds{"label", "triangle", "square", "circle", "cross", "arrow"};
    QStringList marks;
    for (const Markup& mark : markup) {
        const QString from = mark.from == noCell ? QString() : QString::number(mark.from) + u'-';
        marks << QString("%1 %2%3 %4")
                     .arg(kinds[static_cast<int>(mark.kind)], from, QString::number(mark.cell),
                          QString::fromStdString(mark.text))
                     .trimmed();
    }
    marks.sort();
    return marks.isEmpty() ? QString() : u'<' + marks.join(", ") + u'>';
}

/// A tree on one line, as `h8{comment}<marks> (i9 g9) (h9 resign:second)`.
inline QString outline(const GameTree& tree, NodeId id = GameTree::root) {
    const auto& node = tree[id];
    QString text = QString::fromStdString(node.step.kind == Step::Kind::Setup ? "setup" : node.step.text);
    if (node.step.kind == Step::Kind::Decision && node.step.text != decision::draw)
        text += u':' + QString::fromUtf8(idOf(node.step.side));
    if (!node.comment.empty())
        text += u'{' + QString::fromStdString(node.comment) + u'}';
    text += outline(node.markup);
    for (const NodeId child : node.children)
        text += node.children.size() > 1 ? " (" + outline(tree, child) + u')' : u' ' + outline(tree, child);
    return text.trimmed();
}

/// The games of some content between bars, with the message in place of whatever is refused.
inline QString outlines(const QByteArray& bytes) {
    try {
        const auto games = io().readBytes(bytes, "file");
        QStringList all;
        for (int index = 0; index < games->size(); ++index) {
            const QString error = games->summary(index).error;
            all << (error.isEmpty() ? outline(games->load(index).tree) : error);
        }
        return all.join(" | ");
    } catch (const RecordError& error) {
        return error.message();
    }
}

template <class Work>
QString failureOf(const Work& work) {
    try {
        work();
    } catch (const RecordError& error) {
        return error.message();
    }
    return {};
}

} // namespace sanban::test
