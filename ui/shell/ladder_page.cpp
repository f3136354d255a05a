#include "ui/shell/ladder_page.h"

#include "core/search/level.h"
#include "ui/board/painting.h"
#include "ui/characters/characters.h"
#include "ui/characters/faces.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/tile_row.h"
#include "ui/common/widgets.h"
#include "ui/play/people.h"
#include "ui/shell/rating_graph.h"

#include <QBoxLayout>
#include <QPainter>

namespace sanban::ui {

namespace {

/// A beaten opponent wears a large star, which is gold for a win with no help and white otherwise.
QIcon beatenIcon(const QString& face, Victory victory) {
    constexpr int side = 360;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFace(painter, pixmap.rect(), face, Mood::Losing);
    const QPointF centre(0.76 * side, 0.76 * side);
    paintDot(painter, centre, 0.24 * side, QColor(0x2c2822));
    paintStar(painter, centre, 0.21 * side, victory == Victory::Clean ? goldColour : QColor(Qt::white));
    return pixmap;
}

} // namespace

LadderPage::LadderPage(const Presentations& presentations, Progress progress)
    : m_presentations(presentations), m_progress(std::move(progress)),
      m_games(new TileRow("games", 0, Qt::ToolButtonTextOnly)), m_legend(quietLabel()),
      m_rating(headingLabel(1.3, "rating")), m_explanation(quietLabel()), m_graph(new RatingGraph) {
    QAction* leave = makeAction(
        this, "leave", [this] { emit leaveWanted(); }, {}, iconOf(Icon::Back));
    for (const auto& presentation : presentations)
        m_games->add(presentation->id(), {});
    // The game that was played last is the one that the person came to see.
    const auto last = std::ranges::find_if(presentations, [&](const auto& presentation) {
        return !m_progress.history.empty() && presentation->game().id() == m_progress.history.front().game;
    });
    m_games->choose((last != presentations.end() ? *last : presentations.front())->id());
    connect(m_games, &TileRow::picked, this, &LadderPage::refresh);
    auto* bar = new QHBoxLayout;
    bar->addWidget(flatButton(leave));
    bar->addWidget(m_games, 1);

    auto* ladder = new QHBoxLayout;
    ladder->setSpacing(4);
    for (int level = 1; level <= topLevel; ++level) {
        QAction* play = makeAction(this, levelId(level).c_str(),
                                   [this, level] { emit opponentWanted(&chosenGame(), level); });
        QToolButton* button = m_opponents.emplace_back(actionButton(play));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        ladder->addWidget(button, 1);
    }
    m_rating->setWordWrap(false);
    auto* rating = new QHBoxLayout;
    rating->setSpacing(14);
    rating->addWidget(m_rating);
    rating->addWidget(m_explanation, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 8);
    column->addLayout(bar);
    column->addLayout(ladder);
    column->addWidget(m_legend);
    column->addLayout(rating);
    column->addWidget(m_graph, 100);
    column->addStretch(1);
    m_graph->setMaximumHeight(400);
    keepTranslated(this, [=, this] {
        leave->setText(tr("Games"));
        for (const auto& presentation : m_presentations)
            m_games->findChild<QToolButton*>(presentation->id())->setText(presentation->title());
        m_legend->setText(tr("★ Beaten. ☆ Beaten with help or a handicap. Choose a face to play."));
        m_explanation->setText(
            tr("Sanban's own scale, measured between its levels. It is no federation's rating."));
        refresh();
    });
}

void LadderPage::resizeEvent(QResizeEvent* /*event*/) {
    scaleTextToWindow(*this);
    const int side = std::min(width() / topLevel - 20, height() / 6);
    for (QToolButton* button : m_opponents)
        button->setIconSize({side, side});
}

const Presentation& LadderPage::chosenGame() const {
    return presentationOf(m_presentations, m_games->chosen().toStdString());
}

void LadderPage::refresh() {
    const Game& game = chosenGame().game();
    const std::map<int, Victory> victories = m_progress.victories(game.id());
    for (int level = 1; level <= topLevel; ++level) {
        const Character character = characterOf(level);
        const auto victory = victories.find(level);
        const bool isBeaten = victory != victories.end();
        QAction* action = m_opponents[level - 1]->defaultAction();
        action->setText(character.name + '\n' + QString::number(level) +
                        (isBeaten ? victorySign(victory->second) : QString()));
        action->setIcon(isBeaten ? beatenIcon(character.face, victory->second) : faceIcon(character.face));
        action->setToolTip(character.style);
    }
    const std::vector<int> ratings = m_progress.ratings(game);
    m_rating->setText(ratings.size() > 1 ? tr("Sanban rating: %1").arg(ratings.back())
                                         : tr("No Sanban rating yet"));
    m_graph->setRatings(ratings, game.coaching());
    m_graph->setAccessibleName(m_rating->text());
}

} // namespace sanban::ui
