#pragma once

#include "core/game/assessment.h"

#include <QCoreApplication>
#include <QIcon>

namespace sanban::ui {

/// How a reviewed move is marked on the board, in lists and on graphs. Each kind has a colour and a symbol,
/// so that nothing is told by colour alone.
class GradeStyle {
    Q_DECLARE_TR_FUNCTIONS(GradeStyle)

public:
    /// The grades, and the two kinds of best move that are shown apart from the others.
    enum class Kind : std::uint8_t { GoodFind, Best, Good, Inaccuracy, Mistake, Blunder, Forced };

    explicit GradeStyle(Kind kind) : m_kind(kind) {}
    explicit GradeStyle(Grade grade) : m_kind(static_cast<Kind>(static_cast<int>(grade) + 1)) {}
    explicit GradeStyle(const Assessment& review);

    Kind kind() const { return m_kind; }
    bool isBad() const { return m_kind >= Kind::Inaccuracy && m_kind <= Kind::Blunder; }
    /// Whether a crowded view, such as a graph or a tree, should mark the move at all.
    bool isNotable() const { return isBad() || m_kind == Kind::GoodFind; }

    QString name() const;
    /// The symbol as text: `!`, `★`, `○`, `?!`, `?`, `??` or `→`.
    QString symbol() const;
    /// A ground for a white symbol, in the light theme and the dark.
    QColor colour() const;
    /// Paints the symbol on its colour. A bad move's badge is square, because in Japan a ring means "right".
    void paint(QPainter& painter, QPointF centre, qreal radius) const;
    QIcon icon() const;

private:
    Kind m_kind;
};

} // namespace sanban::ui
