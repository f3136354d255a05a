#include "core/record/cursor.h"

#include "core/game/replay.h"
#include "core/support/words.h"

#include <algorithm>
#include <utility>

namespace sanban {

Cursor::Cursor(const Game& game, Record& record, const Monitor* monitor)
    : m_game(&game), m_record(&record), m_monitor(monitor) {
    record.game = game.id();
    record.options = game.completeOptions(record.options);
    m_state = game.start(record.options);
    if (!record.start.empty())
        startFrom(record.start);
}

Cursor::Cursor(const Game& game, Reading& reading) : Cursor(game, reading.record, &reading.monitor) {
    m_reading = &reading;
}

void Cursor::startFrom(const std::string& board) {
    m_state = m_game->start(m_record->options, board);
    const std::string text = m_state->text();
    m_record->start = text == m_game->start(m_record->options)->text() ? std::string() : text;
}

void Cursor::play(std::string_view move, std::optional<Side> side, QStringView spelling) {
    const auto written = [&] {
        return spelling.isEmpty() ? QString::fromUtf8(move.data(), static_cast<qsizetype>(move.size()))
                                  : spelling.toString();
    };
    const bool isPass = m_state->parseMove(move) == Move::pass();
    const bool isOver = m_state->outcome().isOver();
    if (isPass && isOver)
        return;
    if (side && *side != m_state->sideToMove() && !isOver) {
        const auto refusal = m_state->refusal(Move::pass());
        if (isPass || (refusal && !refusal->standsInRecord))
            refuse(outOfTurn(), written());
        if (m_reading != nullptr && !m_state->mustPass())
            m_reading->warn(RecordText::tr("One side moves twice in a row, so a pass was put before %1.")
                                .arg(excerpt(written())));
        passForgottenTurn();
    }
    std::vector<Step> steps;
    try {
        steps = playRecorded(ownState(), move);
    } catch (const Error& error) {
        refuse(error.reason(), written());
    }
    if (side && steps.size() > 1)
        refuse(outOfTurn(), written());
    for (Step& step : steps) {
        add(std::move(step));
        ++m_moves;
    }
}

void Cursor::passForgottenTurn() {
    Step pass = Step::move(m_state->moveText(Move::pass()));
    ownState().play(Move::pass());
    ++m_moves;
    // Variations that all leave out the same pass share it.
    const auto& children = m_record->tree[m_node].children;
    if (!children.empty() && m_record->tree[children.back()].step == pass) {
        m_node = children.back();
        ++m_steps;
    } else {
        add(std::move(pass));
    }
}

void Cursor::setUp(const std::string& board) {
    m_state = m_game->start(m_record->options, board);
    add(Step::setup(m_state->text()));
}

void Cursor::decide(const std::optional<Step>& decision) {
    if (!decision)
        return;
    if (const Outcome outcome = m_state->outcome(); outcome.isOver()) {
        const bool agrees = decision->text == decision::draw ? !outcome.winner()
                                                             : outcome.winner() == opponent(decision->side);
        if (!agrees && m_reading != nullptr)
            m_reading->warn(
                RecordText::tr("The file states another result than its moves lead to. The moves count."));
        return;
    }
    auto state = m_state->clone();
    applyStep(state, *decision, *m_game, m_record->options);
    m_state = std::move(state);
    add(*decision);
}

void Cursor::comment(QStringView text) {
    if (text.trimmed().isEmpty())
        return;
    // Appending in place keeps a great many small comments on one node from taking quadratic time.
    auto& comment = const_cast<std::string&>(m_record->tree[m_node].comment);
    comment.append(comment.empty() ? "" : "\n").append(text.toUtf8().toStdString());
}

void Cursor::mark(const std::vector<Markup>& marks) {
    // Far more than a board can show. The limit keeps the search for repeats quick.
    constexpr std::size_t mostOnANode = 2000;
    if (marks.empty())
        return;
    std::vector<Markup> markup = m_record->tree[m_node].markup;
    for (const Markup& mark : marks) {
        if (std::ranges::find(markup, mark) == markup.end())
            markup.push_back(mark);
        if (markup.size() > mostOnANode)
            throw RecordError(RecordText::tr("It has more than %1 marks on the board.").arg(mostOnANode));
    }
    m_record->tree.setMarkup(m_node, std::move(markup));
}

QString Cursor::placeOf(QStringView spelling) const {
    return RecordText::tr("move %1, %2").arg(QString::number(m_moves + 1), excerpt(spelling));
}

void Cursor::blame(QStringView spelling) const {
    if (m_reading != nullptr && !m_reading->badMove)
        m_reading->badMove = BadMove{m_node, m_moves + 1, excerpt(spelling)};
}

void Cursor::refuse(const RecordError& cause, QStringView spelling) const {
    blame(spelling);
    throw cause.at(placeOf(spelling));
}

void Cursor::refuse(Reason cause, QStringView spelling) const {
    refuse(RecordError(wordsOf(cause), cause), spelling);
}

void Cursor::walk(const std::vector<int>& parents, const std::function<void(Cursor&, int)>& visit) const {
    constexpr int none = 0;
    std::vector<int> firstChild(parents.size(), none);
    std::vector<int> nextSibling(parents.size(), none);
    for (int node = static_cast<int>(parents.size()) - 1; node > 0; --node)
        nextSibling[node] = std::exchange(firstChild[parents[node]], node);

    std::vector<std::pair<int, Cursor>> pending;
    if (!parents.empty())
        pending.emplace_back(0, *this);
    std::optional<RecordError> firstFault;
    for (std::int64_t visited = 0; !pending.empty(); ++visited) {
        if (m_monitor != nullptr)
            m_monitor->step(visited, std::ssize(parents));
        auto [node, cursor] = std::move(pending.back());
        pending.pop_back();
        if (nextSibling[node] != none)
            pending.emplace_back(nextSibling[node], cursor);
        try {
            visit(cursor, node);
        } catch (const RecordError& error) {
            if (m_reading == nullptr || !m_reading->badMove || error.reason() == reason::cancelled)
                throw;
            if (firstFault)
                m_reading->warn(error.message());
            else
                firstFault = error;
            continue;
        }
        if (firstChild[node] != none)
            pending.emplace_back(firstChild[node], std::move(cursor));
    }
    if (firstFault)
        throw RecordError(*firstFault);
}

State& Cursor::ownState() {
    if (m_state.use_count() > 1)
        m_state = m_state->clone();
    return *m_state;
}

void Cursor::add(Step step) {
    if (m_monitor != nullptr)
        m_monitor->check();
    limit::checkLineSteps(++m_steps);
    limit::checkNodes(m_record->tree.size() + 1);
    m_node = m_record->tree.add(m_node, std::move(step));
}

Step decisionFor(double lead, std::string_view cause) {
    return lead == 0 ? Step::decide(decision::draw, Side::First)
                     : Step::decide(cause, lead > 0 ? Side::Second : Side::First);
}

} // namespace sanban
