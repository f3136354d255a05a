#include "ui/play/review/summary_card.h"

#include "ui/characters/face_widget.h"
#include "ui/common/widgets.h"

#include <QGridLayout>

namespace sanban::ui {
namespace {

enum Row : std::uint8_t { Faces, Names, Accuracy, Kinds, Loss = Kinds + 6, EndgameLoss };

/// The badges and the rows' names come first.
constexpr int firstPlayerColumn = 2;

int countOf(const SideSummary& side, GradeStyle::Kind kind) {
    if (kind == GradeStyle::Kind::GoodFind)
        return side.goodFinds;
    const int count = side.grades[static_cast<int>(kind) - static_cast<int>(GradeStyle::Kind::Best)];
    return kind == GradeStyle::Kind::Best ? count - side.goodFinds : count;
}

QString figureOf(std::optional<int> value, const char* unit = "") {
    return value ? QString::number(*value) + unit : "–";
}

} // namespace

SummaryCard::SummaryCard()
    : m_accuracyName(headingLabel(1)), m_lossName(plainLabel()), m_endgameLossName(quietLabel()) {
    setObjectName("summary");
    setProperty("role", "card");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 6, 6);
    grid->setHorizontalSpacing(5);
    grid->setVerticalSpacing(0);
    grid->addWidget(m_accuracyName, Accuracy, 0, 1, firstPlayerColumn);
    grid->addWidget(m_lossName, Loss, 0, 1, firstPlayerColumn);
    grid->addWidget(m_endgameLossName, EndgameLoss, 0, 1, firstPlayerColumn);
    for (int kind = 0; kind < kindCount; ++kind) {
        QLabel* badge = plainLabel();
        badge->setPixmap(GradeStyle(static_cast<GradeStyle::Kind>(kind)).icon().pixmap(19));
        m_kindNames[kind] = plainLabel();
        m_kindNames[kind]->setWordWrap(false);
        grid->addWidget(badge, Kinds + kind, 0);
        grid->addWidget(m_kindNames[kind], Kinds + kind, 1);
    }
    grid->setColumnStretch(1, 3);
    addColumn(*grid, 0);
    addColumn(*grid, 1);
}

void SummaryCard::addColumn(QGridLayout& grid, int index) {
    const int place = firstPlayerColumn + index;
    Column& column = m_columns[index];
    column.face = new FaceWidget(34);
    column.name = plainLabel("playerName");
    column.accuracy = headingLabel(1.5, "accuracy");
    column.loss = plainLabel("loss");
    column.endgameLoss = quietLabel("endgameLoss");
    grid.addWidget(column.face, Faces, place, Qt::AlignCenter);
    for (const auto& [label, row] :
         {std::pair(column.name, Names), std::pair(column.accuracy, Accuracy), std::pair(column.loss, Loss),
          std::pair(column.endgameLoss, EndgameLoss)}) {
        label->setAlignment(Qt::AlignCenter);
        grid.addWidget(label, row, place);
    }
    // A long name wraps or is cut, and never widens the card.
    column.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (int kind = 0; kind < kindCount; ++kind) {
        auto* count = column.counts[kind] = new QToolButton;
        count->setObjectName("count");
        count->setProperty("role", "figure");
        count->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(count, &QToolButton::clicked, this, [this, index, kind] {
            emit movesWanted(m_columns[index].side, static_cast<GradeStyle::Kind>(kind));
        });
        grid.addWidget(count, Kinds + kind, place);
    }
    grid.setColumnStretch(place, 2);
    grid.setColumnMinimumWidth(place, 62);
}

void SummaryCard::refresh(const ReviewSummary& summary, const ReviewWords& words,
                          const Presentation& presentation) {
    const auto& [first, second] = summary.sides;
    const bool isEndgameExact =
        (first.isEndgameExact || !first.endgameLoss) && (second.isEndgameExact || !second.endgameLoss);
    m_accuracyName->setText(tr("Accuracy"));
    m_lossName->setText(tr("Discs lost"));
    m_lossName->setVisible(first.loss || second.loss);
    m_endgameLossName->setText(isEndgameExact ? tr("In the endgame") : tr("In the endgame (estimated)"));
    m_endgameLossName->setVisible(first.endgameLoss || second.endgameLoss);
    for (int kind = 0; kind < kindCount; ++kind)
        m_kindNames[kind]->setText(GradeStyle(static_cast<GradeStyle::Kind>(kind)).name());

    m_columns[0].side = words.firstSide();
    m_columns[1].side = opponent(words.firstSide());
    const bool hasFaces = !words.face(Side::First).isEmpty() || !words.face(Side::Second).isEmpty();
    for (const Column& column : m_columns) {
        constexpr int longestName = 40;
        const QString name = words.name(column.side).left(longestName);
        const QString side = presentation.sideName(column.side);
        column.face->setFace(words.face(column.side));
        column.face->setVisible(hasFaces);
        column.name->setText(name == side || hasFaces ? name : name + '\n' + side);
        refreshColumn(column, summary);
    }
}

void SummaryCard::refreshColumn(const Column& column, const ReviewSummary& summary) {
    const SideSummary& side = summary.sides[indexOf(column.side)];
    const auto setFigure = [&](auto* widget, const QLabel* rowName, const QString& figure) {
        widget->setText(figure);
        widget->setAccessibleName(QStringList{column.name->text(), rowName->text(), figure}.join(", "));
        widget->setVisible(!rowName->isHidden());
    };
    setFigure(column.accuracy, m_accuracyName, figureOf(summary.accuracy[indexOf(column.side)], "%"));
    setFigure(column.loss, m_lossName, figureOf(side.loss));
    setFigure(column.endgameLoss, m_endgameLossName, figureOf(side.endgameLoss));
    for (int kind = 0; kind < kindCount; ++kind) {
        const int count = countOf(side, static_cast<GradeStyle::Kind>(kind));
        setFigure(column.counts[kind], m_kindNames[kind], QString::number(count));
        column.counts[kind]->setEnabled(count > 0);
        column.counts[kind]->setToolTip(count > 0 ? tr("Show these moves one by one") : QString());
    }
}

} // namespace sanban::ui
