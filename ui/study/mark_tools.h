#pragma once

#include "ui/study/study_context.h"

#include <QWidget>

class QActionGroup;
class QLineEdit;
class QMenu;

namespace sanban::ui {

/// A row of tools that put labels, shapes and arrows on the node on show. While one is chosen, clicks and
/// Enter on the board mark it instead of moving. The right button always marks: a click for a circle, and a
/// drag for an arrow.
class MarkTools : public QWidget {
    Q_OBJECT

public:
    explicit MarkTools(const StudyContext& context);

    /// For the Game menu.
    QAction* menuAction() const;
    void refresh();
    /// Off while the board shows some other position than the node's.
    void setUsable(bool usable) { m_isUsable = usable; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* addTool(const char* name, std::optional<Markup::Kind> kind, Qt::Key key, const QIcon& icon);
    void retranslate();
    bool takeMouse(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);
    void markCell(int cell, Markup::Kind kind);
    void toggle(const Markup& mark);
    void setArrowTail(int cell);

    const StudyContext& m_context;
    QMenu* m_menu;
    QActionGroup* m_tools;
    QAction* m_clear;
    QLineEdit* m_label;
    std::optional<Markup::Kind> m_kind; ///< None while clicks make moves.
    int m_pressedCell = noCell;
    int m_arrowTail = noCell; ///< Of an arrow that is made with two clicks.
    bool m_isUsable = true;
};

} // namespace sanban::ui
