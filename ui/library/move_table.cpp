#include "ui/library/move_table.h"

#include "ui/board/move_words.h"
#include "ui/board/painting.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace sanban::ui {
namespace {

constexpr int barColumn = 3;
constexpr std::array resultsInBar{Result::FirstWins, Result::Draw, Result::SecondWins};

/// Paints a bar in place of the cell's text, which is left for a screen reader.
class ResultBarDelegate : public QStyledItemDelegate {
public:
    explicit ResultBarDelegate(MoveTable& table) : QStyledItemDelegate(&table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Results& results = m_table.lines()[index.row()].results;
        const int finished = results.games() - results[Result::Ongoing];
        const std::array colours{sideColours[0], QColor(0xa8adb5), sideColours[1]};
        const QRectF bar = option.rect.adjusted(2, 3, -3, -3);
        painter->save();
        qreal left = bar.left();
        for (std::size_t part = 0; part < resultsInBar.size() && finished > 0; ++part) {
            const qreal share = static_cast<qreal>(results[resultsInBar[part]]) / finished;
            const QRectF box(left, bar.top(), share * bar.width(), bar.height());
            left = box.right();
            painter->fillRect(box, colours[part]);
            painter->setPen(sideColours[part == 0 ? 1 : 0]);
            const QString text = QString::number(qRound(100 * share)) + '%';
            if (option.fontMetrics.horizontalAdvance(text) < box.width())
                painter->drawText(box, Qt::AlignCenter, text);
        }
        painter->setPen(option.palette.placeholderText().color());
        painter->drawRect(bar);
        painter->restore();
    }

private:
    const MoveTable& m_table;
};

} // namespace

MoveTable::MoveTable(const Presentation& presentation) : m_presentation(presentation) {
    setObjectName("explorerMoves");
    setItemDelegateForColumn(barColumn, new ResultBarDelegate(*this));
    setDense();
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void MoveTable::setLines(const sanban::State& state, std::vector<Exploration::Line> lines) {
    m_lines = std::move(lines);
    QList<QStringList> rows;
    for (const auto& [move, results] : m_lines) {
        QStringList counts;
        for (const Result result : resultsInBar)
            counts += QLocale().toString(results[result]);
        rows += QStringList{notationOf(m_presentation, state, move), QLocale().toString(results.games()),
                            scoreText(results, state.sideToMove()), counts.join(" – ")};
    }
    setAccessibleName(tr("The moves played here"));
    setRows({tr("Move"), tr("Games"), tr("Score"),
             tr("%1 – draw – %2")
                 .arg(m_presentation.sideName(Side::First), m_presentation.sideName(Side::Second))},
            static_cast<int>(rows.size()), [rows](int row) { return rows[row]; });
    clearSelection();
}

QString MoveTable::scoreText(const Results& results, Side mover) {
    const auto score = results.scoreOf(mover);
    return score ? QString::number(qRound(100 * *score)) + '%' : QString();
}

} // namespace sanban::ui
