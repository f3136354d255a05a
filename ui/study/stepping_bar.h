#pragma once

#include "ui/study/study_context.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace sanban::ui {

class LinePreview;

/// The ways to move about in a record: buttons, a replay, the arrow keys, the wheel and typed moves. While an
/// engine's line is on the board, they step through that instead. The actions also work during play, when the
/// bar is hidden.
class SteppingBar : public QWidget {
    Q_OBJECT

public:
    SteppingBar(const StudyContext& context, std::chrono::milliseconds replayInterval);

    LinePreview& preview() const { return *m_preview; }
    QList<QAction*> steppingActions() const { return {m_first, m_previous, m_replay, m_next, m_last}; }
    /// Makes Left and Right step while that widget has the focus. Up and Down are its own if it is a list.
    void takeArrowKeysOf(QWidget& widget) { widget.installEventFilter(this); }
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void step(int count);
    void changeVariation(int direction);
    void toggleReplay();
    void playTyped();
    bool takeKey(const QObject& watched, const QKeyEvent& event);
    void takeWheel(const QWheelEvent& event);

    const StudyContext& m_context;
    QTimer m_replayTimer;
    QAction *m_first, *m_previous, *m_replay, *m_next, *m_last;
    QLineEdit* m_typed;
    LinePreview* m_preview;
    NodeId m_replayedTo = GameTree::root;
    int m_wheelTurn = 0; ///< What a touchpad has scrolled toward the next step.
};

} // namespace sanban::ui
