#pragma once

#include "ui/study/study_context.h"

#include <QListWidget>

namespace sanban::ui {

/// An engine's lines, each with its score. Pointing at one shows it on the board as numbered stones.
class LineList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        RankedMove ranked;
        QString heading; ///< In place of the score, unless it is empty.
    };

    LineList(const char* name, const StudyContext& context);

    /// The lines start from `state`, which is that of the node `from`.
    void setRows(NodeId from, const sanban::State& state, std::vector<Row> rows);
    /// The line under the pointer, or the current one while the list has the focus. Null if there is none, or
    /// if the board shows another node.
    const std::vector<Move>* pointedLine() const;

signals:
    void pointedLineChanged();
    /// It was clicked, or Enter was pressed on it.
    void lineChosen(sanban::NodeId from, const std::vector<sanban::Move>& line);

protected:
    bool viewportEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString movesText(const sanban::State& from, const std::vector<Move>& line) const;
    void point(int row);
    void choose(int row);
    void fitRows();

    const StudyContext& m_context;
    NodeId m_from = GameTree::root;
    std::vector<Row> m_rows;
    int m_pointed = -1;
};

} // namespace sanban::ui
