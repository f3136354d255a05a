#include "ui/board/board_accessibility.h"

#include "ui/board/board_view.h"

#include <QAccessibleWidget>

namespace sanban::ui {
namespace {

constexpr bool hasAnnouncementEvents = QT_VERSION >= QT_VERSION_CHECK(6, 8, 0);

class AccessibleCell : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleCell(BoardView* view, int cell) : m_view(view), m_cell(cell) {}

    int cell() const { return m_cell; }

    bool isValid() const override { return !m_view.isNull(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name)
            return {};
        // Without announcement events, a screen reader that missed the news can still find it here.
        const bool carriesNews =
            !hasAnnouncementEvents && m_cell == m_view->cursorCell() && !m_view->announcement().isEmpty();
        return (carriesNews ? m_view->announcement() + " — " : QString()) + m_view->cellDescription(m_cell);
    }

    QRect rect() const override {
        return m_view->cellRect(m_cell).translated(m_view->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_view->hasFocus() && m_cell == m_view->cursorCell();
        state.selected = m_cell == m_view->board().overlay().selected;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        if (name == pressAction())
            m_view->activate(m_cell);
    }

private:
    QPointer<BoardView> m_view;
    int m_cell;
};

class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* view)
        : QAccessibleWidget(view, QAccessible::Grouping), m_view(view) {}

    ~AccessibleBoard() override {
        for (const auto& [cell, id] : m_cells)
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return m_view->board().snapshot().diagram.cellCount(); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_cells.contains(index))
            m_cells[index] = QAccessible::registerAccessibleInterface(new AccessibleCell(m_view, index));
        return QAccessible::accessibleInterface(m_cells[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell != nullptr ? cell->cell() : -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        return child(
            m_view->board().cellAt(m_view->mapToScene(m_view->viewport()->mapFromGlobal(QPoint(x, y)))));
    }

    QAccessibleInterface* focusChild() const override {
        return m_view->hasFocus() ? child(m_view->cursorCell()) : nullptr;
    }

private:
    BoardView* m_view;
    mutable std::map<int, QAccessible::Id> m_cells;
};

QAccessibleInterface* createInterface(const QString& className, QObject* object) {
    auto* view =
        className == BoardView::staticMetaObject.className() ? qobject_cast<BoardView*>(object) : nullptr;
    return view != nullptr ? new AccessibleBoard(view) : nullptr;
}

} // namespace

void installBoardAccessibility() {
    QAccessible::installFactory(createInterface);
}

void announceCursor(BoardView& view) {
    QAccessibleEvent event(&view, QAccessible::Focus);
    event.setChild(view.cursorCell());
    QAccessible::updateAccessibility(&event);
}

} // namespace sanban::ui
