#include "ui/study/mark_tools.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/study/tool_row.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace sanban::ui {
namespace {

using Kind = Markup::Kind;

/// Letters and numbers count up. Any other text stays as it is.
QString nextLabel(const QString& label) {
    bool isNumber = false;
    if (const qint64 number = label.toInt(&isNumber); isNumber)
        return QString::number(number + 1);
    const char16_t letter = label.size() == 1 ? label.front().toUpper().unicode() : 0;
    return letter >= u'A' && letter < u'Z' ? QString(QChar(label.front().unicode() + 1)) : label;
}

/// A cell has one shape and one label, and a pair of cells one arrow.
bool takeSamePlace(const Markup& one, const Markup& other) {
    return one.cell == other.cell && one.from == other.from &&
           (one.kind == Kind::Label) == (other.kind == Kind::Label);
}

} // namespace

MarkTools::MarkTools(const StudyContext& context)
    : m_context(context), m_menu(new QMenu(this)), m_tools(new QActionGroup(this)),
      m_label(new QLineEdit("A")) {
    addTool("moveTool", std::nullopt, Qt::Key_1, iconOf(Icon::Pointer))->setChecked(true);
    addTool("labelTool", Kind::Label, Qt::Key_2, iconOf(Icon::Label));
    addTool("triangleTool", Kind::Triangle, Qt::Key_3, iconOf(Icon::Triangle));
    addTool("squareTool", Kind::Square, Qt::Key_4, iconOf(Icon::Square));
    addTool("circleTool", Kind::Circle, Qt::Key_5, iconOf(Icon::Circle));
    addTool("crossTool", Kind::Cross, Qt::Key_6, iconOf(Icon::Cross));
    addTool("arrowTool", Kind::Arrow, Qt::Key_7, iconOf(Icon::Arrow));
    m_clear = makeAction(
        this, "clearMarks", [this] { m_context.model.setMarkup({}); }, {Qt::Key_8}, iconOf(Icon::Erase));
    m_menu->addActions(m_tools->actions() + QList{m_clear});

    m_label->setObjectName("nextLabel");
    m_label->setMaxLength(12);
    m_label->setFixedWidth(fontMetrics().horizontalAdvance("MMMM"));
    connect(m_label, &QLineEdit::returnPressed, this, [this] { m_context.view.setFocus(); });
    QHBoxLayout* row = toolRow(m_tools->actions() + QList<QAction*>{m_clear, nullptr});
    row->insertWidget(row->count() - 1, m_label);
    row->setContentsMargins(0, 0, 0, 0);
    setLayout(row);
    m_label->hide();

    context.view.installEventFilter(this);
    context.view.viewport()->installEventFilter(this);
    connect(&context.view, &BoardView::snapshotShown, this, [this] { m_arrowTail = noCell; });
    keepTranslated(this, [this] { retranslate(); });
}

QAction* MarkTools::menuAction() const {
    return m_menu->menuAction();
}

QAction* MarkTools::addTool(const char* name, std::optional<Kind> kind, Qt::Key key, const QIcon& icon) {
    const auto choose = [this, kind] {
        m_kind = kind;
        m_label->setVisible(kind == Kind::Label);
        setArrowTail(noCell);
        m_context.view.viewport()->setCursor(kind ? Qt::CrossCursor : Qt::ArrowCursor);
    };
    QAction* action = m_tools->addAction(makeAction(this, name, choose, {key}, icon));
    action->setCheckable(true);
    return action;
}

void MarkTools::retranslate() {
    const QStringList names{tr("Make moves"), tr("Label"), tr("Triangle"), tr("Square"),
                            tr("Circle"),     tr("Cross"), tr("Arrow")};
    for (int index = 0; index < names.size(); ++index)
        m_tools->actions().at(index)->setText(names[index]);
    m_clear->setText(tr("Remove all marks"));
    m_menu->setTitle(tr("Marks"));
    m_label->setAccessibleName(tr("The next label"));
    m_label->setToolTip(tr("The next label"));
}

void MarkTools::refresh() {
    const bool isStudying = m_context.isStudying();
    if (!isStudying && m_kind)
        m_tools->actions().constFirst()->trigger();
    m_tools->setEnabled(isStudying);
    menuAction()->setVisible(isStudying);
    m_clear->setEnabled(isStudying && !m_context.tree()[m_context.current()].markup.empty());
}

bool MarkTools::eventFilter(QObject* watched, QEvent* event) {
    if (!m_context.isStudying() || !m_isUsable)
        return false;
    if (watched == &m_context.view)
        return event->type() == QEvent::KeyPress && takeKey(static_cast<QKeyEvent&>(*event));
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    return mouse != nullptr && takeMouse(*mouse);
}

bool MarkTools::takeMouse(const QMouseEvent& event) {
    const bool isRight = event.button() == Qt::RightButton;
    const int cell = m_context.view.board().cellAt(m_context.view.mapToScene(event.pos()));
    if (event.type() == QEvent::MouseMove) {
        if (m_pressedCell != noCell && cell != noCell)
            m_context.view.showMarkup(cell == m_pressedCell
                                          ? std::vector<Markup>()
                                          : std::vector{Markup::arrow(m_pressedCell, cell)});
        // The board would show the piece that a click puts down.
        return m_kind || m_pressedCell != noCell;
    }
    const bool usesTool = event.button() == Qt::LeftButton && m_kind;
    if (!isRight && !usesTool)
        return false;
    if (event.type() != QEvent::MouseButtonRelease) {
        m_pressedCell = cell;
        return true;
    }
    const int from = std::exchange(m_pressedCell, noCell);
    if (from == noCell || cell == noCell || from != cell)
        setArrowTail(noCell);
    if (from == cell && cell != noCell)
        markCell(cell, isRight ? Kind::Circle : *m_kind);
    else if (from != noCell && cell != noCell)
        toggle(Markup::arrow(from, cell));
    return true;
}

bool MarkTools::takeKey(const QKeyEvent& event) {
    const int cursor = m_context.view.board().overlay().cursor;
    if (!m_kind || cursor == noCell ||
        !QList<int>{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter}.contains(event.key()))
        return false;
    markCell(cursor, *m_kind);
    return true;
}

void MarkTools::markCell(int cell, Kind kind) {
    if (kind == Kind::Label) {
        toggle(Markup::label(cell, m_label->text().trimmed().toStdString()));
    } else if (kind != Kind::Arrow) {
        toggle({kind, cell});
    } else {
        const int tail = m_arrowTail;
        setArrowTail(tail == noCell ? cell : noCell);
        if (tail != noCell && tail != cell)
            toggle(Markup::arrow(tail, cell));
    }
}

/// Removes a mark of the same kind from the same place, or else adds this one.
void MarkTools::toggle(const Markup& mark) {
    std::vector<Markup> markup = m_context.tree()[m_context.current()].markup;
    const bool wasThere = std::ranges::any_of(
        markup, [&](const Markup& old) { return takeSamePlace(old, mark) && old.kind == mark.kind; });
    if (!wasThere && mark.kind == Kind::Label && mark.text.empty()) {
        m_context.refuse(tr("Type the label's text first."));
        return;
    }
    std::erase_if(markup, [&](const Markup& old) { return takeSamePlace(old, mark); });
    if (!wasThere)
        markup.push_back(mark);
    if (!wasThere && mark.kind == Kind::Label)
        m_label->setText(nextLabel(QString::fromStdString(mark.text)));
    m_context.model.setMarkup(std::move(markup));
    const QString cell =
        m_context.presentation.cellName(m_context.view.board().snapshot().diagram, mark.cell);
    m_context.view.announce((wasThere ? tr("Mark removed from %1") : tr("Marked %1")).arg(cell));
}

void MarkTools::setArrowTail(int cell) {
    m_arrowTail = cell;
    m_context.view.showMarkup(cell == noCell ? std::vector<Markup>()
                                             : std::vector{Markup{Kind::Circle, cell}});
}

} // namespace sanban::ui
