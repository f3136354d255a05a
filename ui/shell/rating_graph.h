#pragma once

#include "core/game/game.h"

#include <QWidget>

namespace sanban::ui {

/// A person's rating after each rated game, over lines at the ratings of the levels nearby.
class RatingGraph : public QWidget {
public:
    RatingGraph();

    void setRatings(std::vector<int> ratings, const Coaching& coaching);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<int> m_ratings;
    Coaching m_coaching;
};

} // namespace sanban::ui
