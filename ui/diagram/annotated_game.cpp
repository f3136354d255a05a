#include "ui/diagram/annotated_game.h"

#include "core/record/record_error.h"
#include "ui/diagram/board_drawing.h"
#include "ui/diagram/pagination.h"
#include "ui/diagram/typesetting.h"
#include "ui/diagram/wording.h"

#include <deque>

namespace sanban::ui {
namespace {

constexpr int mostPages = 500;
/// A reader follows fewer moves than this with no new figure.
constexpr int movesForAFigure = 4;
constexpr qreal variationIndent = 90;
constexpr const char* moveGap = "   ";
constexpr TextStyle mainText{97};
constexpr TextStyle variationText{88};

/// The usual signs after a move that a review faults.
QString gradeSign(const GameTree::Node& node) {
    if (!node.review || node.review->grade < Grade::Inaccuracy)
        return {};
    return node.review->grade == Grade::Inaccuracy ? "?!" : node.review->grade == Grade::Mistake ? "?" : "??";
}

/// One line of play while it is being set.
struct Passage {
    Line line;
    int variation = 0; ///< Its number, or 0 for the main line.
    int shownUpTo = 0; ///< The last move that a figure has shown, or that the line shares with its parent.
    std::vector<TextRun> runs; ///< The paragraph so far.

    bool isMain() const { return variation == 0; }
};

class Composer {
public:
    Composer(const DiagramRequest& request, const Monitor& monitor)
        : m_request(request), m_tree(request.record->tree), m_monitor(monitor),
          m_style(printStyleOf(request)),
          m_pages(request.options.paper.size(QPageSize::Point) * unitsPerPoint) {}

    std::vector<Drawing> compose() {
        Passage main{m_request.traced(m_tree.mainLine())};
        m_board = main.line.state->diagram();
        addHeading(*main.line.state);
        if (!m_style.paintPiece && main.line.entries.back().moveNumber > 0) {
            Figure sheet = numberedFigure(m_request, main.line.entries, 1);
            // The last position's own marks get a figure in the text.
            std::erase_if(sheet.markup, [&](const Markup& mark) {
                return std::ranges::count(m_tree[m_tree.head()].markup, mark) > 0;
            });
            addFigure(main, sheet, DiagramText::tr("The game"));
        }
        for (int index = 0; index <= main.line.lastIndex(); ++index) {
            addStep(main, index);
            addWaitingVariations(main);
        }
        endParagraph(main);
        m_pages.addParagraph(
            linesOf({{resultText(m_request, *main.line.state), true}}, width(main), mainText), 60);
        return m_pages.finish(documentTitle(m_request));
    }

private:
    struct Variation {
        NodeId first;
        int number;
        int parent; ///< The number of the variation that it leaves, or 0.
    };

    qreal width(const Passage& passage) const {
        return m_pages.columnWidth() - (passage.isMain() ? 0 : variationIndent);
    }

    void addHeading(const State& end) {
        const DiagramOptions& options = m_request.options;
        const Presentation& presentation = *m_request.presentation;
        const qreal width = m_pages.textWidth();
        // However long a record's texts are, the heading must leave room on its page.
        const auto clipped = [](const QString& text) {
            constexpr qsizetype longest = 200;
            return text.size() > longest ? QString(text.left(longest).simplified() + u'…') : text;
        };
        const QString caption = options.caption.simplified();
        QStringList details = options.showsNames ? detailsOf(*m_request.record) : QStringList();
        details << presentation.optionSummary(presentation.game().completeOptions(m_request.record->options));
        if (options.showsNames)
            details << resultText(m_request, end);
        details.removeAll(QString());
        Collage heading(width);
        heading.append(
            paragraph(caption.isEmpty() ? presentation.title() : clipped(caption), width, {190, true}));
        if (options.showsNames) {
            const auto players = playersText(m_request, end);
            heading.append(paragraph(clipped(players[0]) + QString(2, QChar(0x3000)) + clipped(players[1]),
                                     width, {125, true}));
        }
        heading.append(paragraph(clipped(details.join(itemSeparator)), width, {92}), 10);
        heading.append(rule({width, 8}), 70);
        m_pages.addHeading(heading.drawing());
    }

    /// Adds one entry of a line, with its figure and comment, and notes the variations that leave there.
    void addStep(Passage& passage, int index) {
        m_monitor.step(m_stepCount++, m_tree.size());
        const LineEntry& entry = passage.line.entries[index];
        const GameTree::Node& node = m_tree[entry.node];
        // The main line's result has a line of its own.
        const bool isResult = passage.isMain() && entry.kind == Step::Kind::Decision;
        if (index > 0 && !isResult) {
            const bool isCounted = entry.kind == Step::Kind::Move && !entry.forced;
            const QString number = isCounted ? QString::number(entry.moveNumber) + ". " : QString();
            const QString move = unbreakable(number + stepText(m_request, m_board, entry) + gradeSign(node));
            passage.runs.push_back({move + moveGap, passage.isMain()});
        }
        if (m_request.options.showsVariations)
            noteVariations(passage, index);
        const bool hasFigure = needsFigure(passage, index);
        if (hasFigure) {
            const QString name = DiagramText::tr("Figure %1").arg(++m_figureCount);
            if (!passage.runs.empty())
                passage.runs.push_back({unbreakable(DiagramText::tr("(%1)").arg(name)) + moveGap});
            endParagraph(passage);
            addFigure(passage, figureAt(passage, index), name);
            passage.shownUpTo = entry.moveNumber;
        }
        if (const QString comment = QString::fromStdString(node.comment).trimmed(); !comment.isEmpty()) {
            endParagraph(passage, true);
            passage.runs.push_back({comment});
            endParagraph(passage, false, 15);
        }
    }

    bool needsFigure(const Passage& passage, int index) const {
        const LineEntry& entry = passage.line.entries[index];
        const GameTree::Node& node = m_tree[entry.node];
        if (m_request.options.showsMarks && !node.markup.empty())
            return true;
        if (entry.kind == Step::Kind::Setup)
            return index > 0 || !m_request.record->start.empty() || passage.line.lastIndex() == 0;
        const int unseen = entry.moveNumber - passage.shownUpTo;
        if (index == passage.line.lastIndex() && passage.isMain())
            return unseen > 0 && !repeatsTheSheet(passage);
        // With no numbers on the board, a long run of moves cannot be followed without figures on the way.
        constexpr int longestRun = 20;
        const bool isDue = index == passage.line.lastIndex() || !node.comment.empty() ||
                           (m_style.paintPiece && unseen >= longestRun);
        return isDue && unseen >= movesForAFigure;
    }

    /// Whether the sheet of the whole game already shows the final position.
    bool repeatsTheSheet(const Passage& main) const {
        return !m_style.paintPiece &&
               numberedFigure(m_request, main.line.entries, 1).diagram == main.line.state->diagram();
    }

    /// The new moves are numbered, unless pieces have changed since they were played and that would mislead.
    Figure figureAt(const Passage& passage, int index) const {
        const auto entries = std::span<const LineEntry>(passage.line.entries).first(index + 1);
        Figure position = positionFigure(m_request, entries);
        if (m_style.paintPiece)
            return position;
        Figure numbered = numberedFigure(m_request, entries, passage.shownUpTo + 1);
        return numbered.diagram == position.diagram ? numbered : position;
    }

    void addFigure(const Passage& passage, const Figure& figure, const QString& name) {
        const qreal side = std::min(m_pages.columnWidth(), m_pages.columnHeight() / 2.5);
        const qreal share = (passage.isMain() ? 1 : 0.84) * (figure.diagram.columns < 10 ? 0.82 : 1);
        Collage collage(m_pages.columnWidth());
        collage.append(
            boardDrawing(figure, m_style, m_request.options.isInColour, QSizeF(side, side) * share));
        // A figure may float to another column, away from its variation's text.
        const QString owner = passage.isMain()
                                  ? QString()
                                  : DiagramText::tr("Variation %1").arg(passage.variation) + QChar(0x3000);
        const std::vector<TextRun> caption{
            {name + QChar(0x3000), true}, {owner}, {rangeText(figure.firstMove, figure.lastMove)}};
        for (Drawing& line : linesOf(caption, collage.width(), {85, false, Qt::AlignHCenter}))
            collage.append(std::move(line), 25);
        collage.append(paragraph(notesText(figure.notes), collage.width(), {78, false, Qt::AlignHCenter}));
        m_pages.addFigure(collage.drawing());
    }

    /// Variations that replace this step get their numbers, as do those that go on from the line's end.
    void noteVariations(Passage& passage, int index) {
        const NodeId id = passage.line.entries[index].node;
        std::vector<NodeId> others;
        if (const auto& siblings = m_tree[m_tree[id].parent].children;
            index > 0 && siblings.front() == id && m_tree[id].parent != m_tree.head())
            others.assign(siblings.begin() + 1, siblings.end());
        if (index == passage.line.lastIndex())
            others.insert(others.end(), m_tree[id].children.begin(), m_tree[id].children.end());
        if (others.empty())
            return;
        for (const NodeId other : others)
            m_waiting.push_back({other, ++m_variationCount, passage.variation});
        // Those of the main line follow at once, and need no reference.
        if (passage.isMain())
            return;
        const QString numbers =
            others.size() == 1
                ? QString::number(m_variationCount)
                : QString("%1–%2").arg(m_variationCount - others.size() + 1).arg(m_variationCount);
        passage.runs.push_back({unbreakable(DiagramText::tr("[Var. %1]").arg(numbers)) + moveGap});
    }

    /// Variations within variations come after them and not inside, so that no depth narrows the column.
    void addWaitingVariations(Passage& main) {
        for (; !m_waiting.empty(); m_waiting.pop_front()) {
            endParagraph(main, true);
            const Variation variation = m_waiting.front();
            Passage passage{m_request.traced(m_tree.lineThrough(variation.first)), variation.number};
            const int first = passage.line.indexOf(variation.first);
            passage.shownUpTo = passage.line.entries[first - 1].moveNumber;
            const QString title =
                variation.parent == 0
                    ? DiagramText::tr("Variation %1").arg(variation.number)
                    : DiagramText::tr("Variation %1, from %2").arg(variation.number).arg(variation.parent);
            passage.runs.push_back({title + QChar(0x3000), true});
            for (int index = first; index <= passage.line.lastIndex(); ++index)
                addStep(passage, index);
            endParagraph(passage);
        }
    }

    void endParagraph(Passage& passage, bool leadsOn = false, qreal gap = 60) {
        std::vector<Drawing> lines = linesOf(std::exchange(passage.runs, {}), width(passage),
                                             passage.isMain() ? mainText : variationText);
        for (Drawing& line : lines) {
            if (passage.isMain())
                break;
            Collage indented(m_pages.columnWidth());
            indented.place(rule({5, line.size.height()}), {10, 0});
            indented.place(std::move(line), {variationIndent, 0});
            line = indented.drawing();
        }
        m_pages.addParagraph(std::move(lines), gap, leadsOn);
        if (m_pages.pageCount() > mostPages)
            throw RecordError(DiagramText::tr("This record would fill more than %1 pages. Leave out its "
                                              "variations, or print one diagram.")
                                  .arg(mostPages));
    }

    const DiagramRequest& m_request;
    const GameTree& m_tree;
    const Monitor& m_monitor;
    PrintStyle m_style;
    Paginator m_pages;
    Diagram m_board; ///< Any position of the game, for naming cells.
    std::deque<Variation> m_waiting;
    int m_stepCount = 0;
    int m_figureCount = 0;
    int m_variationCount = 0;
};

} // namespace

std::vector<Drawing> annotatedGame(const DiagramRequest& request, const Monitor& monitor) {
    return Composer(request, monitor).compose();
}

} // namespace sanban::ui
