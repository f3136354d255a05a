#include "ui/play/analysis_panel.h"

#include "core/coach/judge.h"
#include "core/game/replay.h"
#include "ui/board/painting.h"
#include "ui/common/widgets.h"
#include "ui/play/setup.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QPainterPath>

namespace sanban::ui {

EvaluationBar::EvaluationBar() {
    setObjectName("evaluation");
    setFixedWidth(26);
}

void EvaluationBar::setChance(std::optional<int> chance) {
    m_chance = chance;
    update();
}

void EvaluationBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = QRectF(rect()).adjusted(1, 1, -1, -1);
    QPainterPath outline;
    outline.addRoundedRect(frame, 6, 6);
    painter.setClipPath(outline);
    painter.fillRect(frame, m_chance ? sideColours[1] : palette().color(QPalette::Midlight));
    if (m_chance) {
        painter.fillRect(frame.adjusted(0, frame.height() * (certain - *m_chance) / certain, 0, 0),
                         sideColours[0]);
        const bool firstLeads = *m_chance >= certain / 2;
        paintText(painter, {frame.center().x(), firstLeads ? frame.bottom() - 12 : frame.top() + 12},
                  QString::number(percentOf(std::max(*m_chance, certain - *m_chance))), 11,
                  sideColours[firstLeads ? 1 : 0]);
    }
    painter.setClipping(false);
    painter.strokePath(outline, QPen(palette().placeholderText(), 1));
    painter.setPen(QPen(hintColour, 2));
    painter.drawLine(QLineF(frame.left(), frame.center().y(), frame.right(), frame.center().y()));
}

AnalysisPanel::AnalysisPanel(const GameModel& model, const Presentation& presentation,
                             const Settings& settings)
    : m_model(model), m_presentation(presentation), m_settings(settings), m_sources(new QComboBox) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    m_sources->setObjectName("source");
    column->addWidget(m_sources);
    for (QLabel*& line : m_lines) {
        line = plainLabel("line");
        line->setWordWrap(false);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(line);
    }
    listSources();
    connect(m_sources, &QComboBox::currentIndexChanged, this, &AnalysisPanel::sourceChanged);
    connect(&settings, &Settings::changed, this, [this](const QString& key) {
        if (key == setting::engines.key)
            listSources();
    });
}

std::string AnalysisPanel::source() const {
    return m_sources->currentData().toString().toStdString();
}

void AnalysisPanel::showMoves(const std::vector<RankedMove>& moves) {
    const State& state = m_model.state();
    const Coaching coaching = m_model.game().coaching();
    std::optional<int> chance;
    if (const Outcome outcome = state.outcome(); outcome.isOver())
        chance = !outcome.winner() ? certain / 2 : outcome.winner() == Side::First ? certain : 0;
    else if (!moves.empty())
        chance = std::abs(chanceOf(moves.front().score, coaching) -
                          (state.sideToMove() == Side::First ? 0 : certain));
    m_bar->setChance(chance);
    m_bar->setAccessibleName(
        chance ? QString("%1 %2%").arg(m_presentation.sideName(Side::First)).arg(percentOf(*chance))
               : QString());
    m_sources->setAccessibleName(tr("Engine"));
    for (int index = 0; index < lineCount; ++index) {
        const QString text = index >= moves.size()
                                 ? QString()
                                 : QString("%1.  %2%  %3")
                                       .arg(index + 1)
                                       .arg(percentOf(chanceOf(moves[index].score, coaching)))
                                       .arg(lineText(moves[index]));
        m_lines[index]->setText(fontMetrics().elidedText(text, Qt::ElideRight, width()));
        m_lines[index]->setToolTip(text);
    }
}

void AnalysisPanel::listSources() {
    m_sources->clear();
    m_sources->addItem("Sanban");
    for (const EngineProfile& profile : enginesFor(m_settings, m_presentation)) {
        if (profile.analyses(m_presentation.protocols()))
            m_sources->addItem(profile.name, QString::fromStdString(profile.player()));
    }
    m_sources->setVisible(m_sources->count() > 1);
}

QString AnalysisPanel::lineText(const RankedMove& ranked) const {
    constexpr int longest = 12;
    const auto walk = m_model.state().clone();
    const Diagram diagram = walk->diagram();
    QStringList names;
    for (const Move move : ranked.line) {
        if (names.size() == longest)
            break;
        names += move.isPass()
                     ? QString("–")
                     : m_presentation.briefNotation(diagram, LineEntry::of({}, stepOf(*walk, move), *walk));
        walk->play(move);
    }
    return names.join(' ');
}

} // namespace sanban::ui
