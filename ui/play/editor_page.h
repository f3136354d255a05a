#pragma once

#include "core/model/position_editor.h"
#include "ui/play/board_page.h"

class QComboBox;

namespace sanban::ui {

/// Places pieces freely. Left click puts the chosen piece, right click the other side's, and middle click
/// clears.
class EditorPage : public BoardPage {
    Q_OBJECT

public:
    /// `draftKey` is given for a position that was recovered.
    EditorPage(const Presentation& presentation, const Options& options, const Diagram& diagram,
               Services& services, const QString& draftKey = {});

    const PositionEditor& editor() const { return m_editor; }
    std::string position() const override { return m_editor.finish(); }
    bool hasUnsavedWork() const override { return m_editor.canUndo() || m_wasRecovered; }
    void discardUnsavedWork() override { services().store().discard(m_draftKey); }

signals:
    void playWanted(const sanban::Record& position);
    void studyWanted(const sanban::Record& position);

private:
    void createActions();
    QLayout* createBrushes();
    void edit(int cell, Qt::MouseButton button);
    void finish(void (EditorPage::*wanted)(const Record&));
    void refresh();
    void keepDraft();

    PositionEditor m_editor;
    QString m_draftKey;
    bool m_wasRecovered;
    Piece m_brush = Piece::one(Side::First);
    QAction *m_undo, *m_redo, *m_clear, *m_reset, *m_erase, *m_play, *m_study;
    std::array<QAction*, 2> m_put{};
    QComboBox* m_toMove;
    QLabel* m_verdict;
};

} // namespace sanban::ui
