#pragma once

#include "core/model/adviser.h"
#include "ui/study/study_context.h"

#include <QWidget>

class QLabel;

namespace sanban::ui {

class LineList;

/// What Find a win or Find the defences has proved. It stays, wherever the person steps to, until it is
/// closed or its position leaves the record.
class ProofPanel : public QWidget {
    Q_OBJECT

public:
    ProofPanel(const StudyContext& context, Adviser& adviser);

    LineList& lineList() const { return *m_list; }
    bool hasProof() const { return m_adviser.win() || m_adviser.defences(); }
    /// The win or the threat, as numbered stones, while its position is on show.
    std::vector<Move> boardLine() const;
    /// A ring on each defence, while its position is on show.
    std::vector<Markup> boardMarkup() const;

signals:
    void changed();

private:
    void take();
    void checkPosition();
    void refresh();
    bool isOnShow() const;
    QString winText(const WinSearch& win) const;
    QString foulText(const std::vector<Move>& line) const;
    QString defencesText(const DefenceSearch& search) const;

    const StudyContext& m_context;
    Adviser& m_adviser;
    std::unique_ptr<State> m_state; ///< That the proof is about.
    int m_moveNumber = 0;
    bool m_wasSearching = false;
    QLabel *m_summary, *m_status;
    QAction *m_stop, *m_close;
    LineList* m_list;
};

} // namespace sanban::ui
