#include "core/learn/lesson_format.h"

#include "core/game/replay.h"
#include "core/learn/lesson_blocks.h"
#include "core/learn/marks.h"
#include "core/rules/text.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr auto misplaced = Reason("lesson-misplaced", "This heading cannot stand here.");
constexpr auto noTasks = Reason("lesson-no-tasks", "A lesson needs at least one task.");
constexpr auto noAnswer = Reason("lesson-no-answer", "This task has no answer.");
constexpr auto badStage = Reason("lesson-bad-stage", "The stage must be first, next, club or extra.");

std::vector<std::string> wordsIn(std::string_view text) {
    const auto words = splitWords(text);
    return {words.begin(), words.end()};
}

Stage stageOf(std::string_view text) {
    constexpr std::array<std::string_view, 4> ids{"first", "next", "club", "extra"};
    const auto found = std::ranges::find(ids, text.empty() ? ids.back() : text);
    if (found == ids.end())
        throw Error(badStage, std::string(text));
    return static_cast<Stage>(found - ids.begin());
}

/// Lays settings such as `rule=renju size=15` over other options.
Options optionsOf(const Game& game, Options options, std::string_view text) {
    for (const std::string_view setting : splitWords(text)) {
        const std::size_t sign = setting.find('=');
        if (sign == std::string_view::npos)
            throw Error(reason::badOption, std::string(setting));
        options[std::string(setting.substr(0, sign))] = setting.substr(sign + 1);
    }
    // This throws for an option that the game lacks.
    game.completeOptions(options);
    return options;
}

/// Only a line's last move may be illegal, for a task that asks the pupil to try a forbidden point.
std::vector<Move> lineOf(const State& start, std::string_view text) {
    std::vector<Move> line;
    const auto state = start.clone();
    const auto words = splitWords(text);
    for (const std::string_view& word : words) {
        if (state->mustPass()) {
            state->play(Move::pass());
            if (word == passText)
                continue;
        }
        const auto move = state->parseMove(word);
        if (!move || state->outcome().isOver())
            throw Error(move ? reason::gameOver : reason::notAMove, std::string(word));
        line.push_back(*move);
        const auto refusal = state->refusal(*move);
        const bool isPupilsFoul = refusal && refusal->standsInRecord && move->hasCell() &&
                                  &word == &words.back() && state->turn().seat() == start.turn().seat();
        if (!refusal)
            state->play(*move);
        else if (!isPupilsFoul)
            throw Error(refusal->reason, std::string(word));
    }
    return line;
}

Conditions conditionsOf(Block& block, std::string_view key, const State& state) {
    return block.take(key, [&](std::string_view text) { return parseConditions(state, text); });
}

std::vector<Markup> marksOf(Block& block, const State& state) {
    return block.take("marks", [&](std::string_view text) { return parseMarks(state, text); });
}

Reply replyOf(Block& block, const State& state) {
    const auto checkedMarks = [&](std::string_view text) {
        parseMarks(state, text);
        return std::string(text);
    };
    return {conditionsOf(block, "when", state), conditionsOf(block, "check", state), block.takeWords(),
            block.take("marks", checkedMarks), block.line()};
}

LessonStep stepOf(Block& block, const State& state) {
    return {block.takeWords(),
            marksOf(block, state),
            conditionsOf(block, "goal", state),
            conditionsOf(block, "check", state),
            {},
            block.line()};
}

/// Builds a lesson from its file's blocks, in order.
class LessonReader {
public:
    LessonReader(const Game& game, Block& heading) : m_game(game) {
        if (heading.name() != "lesson")
            heading.fail(misplaced);
        m_lesson.title = heading.takeWords();
        m_lesson.stage = heading.take("stage", stageOf);
        m_lesson.teaches = heading.take("teaches", wordsIn);
        m_hidden = heading.take("hide", wordsIn);
        m_options = heading.take("options", [&](std::string_view text) { return optionsOf(game, {}, text); });
        m_state = game.start(game.completeOptions(m_options));
        m_lesson.icon = heading.take(
            "icon", [&](std::string_view text) { return text.empty() ? noCell : parseCell(*m_state, text); });
        heading.finish();
    }

    void read(Block& block) {
        LessonTask* task = m_lesson.tasks.empty() ? nullptr : &m_lesson.tasks.back();
        if (block.name() == "task") {
            readTask(block);
        } else if (block.name() == "wrong") {
            (task != nullptr ? task->steps.back().replies : m_lesson.replies)
                .push_back(replyOf(block, *m_state));
        } else if (block.name() == "next" && task != nullptr) {
            task->steps.push_back(stepOf(block, *m_state));
        } else if (block.name() == "done" && task != nullptr && task->praise.isEmpty()) {
            task->praise = block.takeWords();
            task->finalMarks = marksOf(block, *m_state);
        } else {
            block.fail(misplaced);
        }
        block.finish();
    }

    Lesson takeLesson() { return std::move(m_lesson); }

private:
    void readTask(Block& block) {
        LessonTask& task = m_lesson.tasks.emplace_back();
        const Options options = block.take("options", [&](std::string_view text) {
            return m_game.completeOptions(optionsOf(m_game, m_options, text));
        });
        task.position = block.take("position", [&](std::string_view text) {
            Record record = recordOfPositionLine(m_game, options, text.empty() ? "startpos" : text);
            m_state = stateAt(m_game, record, record.current);
            if (m_state->outcome().isOver())
                throw Error(reason::gameOver);
            if (m_state->mustPass())
                throw Error(noAnswer);
            return record;
        });
        task.hidden = block.has("hide") ? block.take("hide", wordsIn) : m_hidden;
        task.steps.push_back(stepOf(block, *m_state));
        task.lines =
            block.take("answer", [&](std::string_view text) { return linesOf(text, task.steps[0].goal); });
    }

    /// With no answers given, they are the moves that meet the goal.
    std::vector<std::vector<Move>> linesOf(std::string_view answers, const Conditions& goal) const {
        std::vector<std::vector<Move>> lines;
        for (const std::string_view answer : splitAtCommas(answers))
            lines.push_back(lineOf(*m_state, answer));
        if (lines.empty() && !goal.empty()) {
            for (const Move move : possibleTries(*m_state)) {
                if (match(goal, {*m_state, move}))
                    lines.push_back({move});
            }
        }
        if (lines.empty() || std::ranges::any_of(lines, &std::vector<Move>::empty))
            throw Error(noAnswer);
        return lines;
    }

    const Game& m_game;
    Lesson m_lesson;
    Options m_options;
    std::vector<std::string> m_hidden;
    std::unique_ptr<State> m_state; ///< Of the latest task. Cells and moves are read against it.
};

} // namespace

Lesson parseLesson(const Game& game, std::string_view text) {
    std::vector<Block> blocks = Block::split(text);
    if (blocks.empty())
        throw Error(noTasks, "1");
    LessonReader reader(game, blocks.front());
    for (std::size_t index = 1; index < blocks.size(); ++index)
        reader.read(blocks[index]);
    Lesson lesson = reader.takeLesson();
    if (lesson.tasks.empty())
        blocks.front().fail(noTasks);
    return lesson;
}

std::vector<Reply> parseReplies(const Game& game, std::string_view text) {
    const auto state = game.start(game.completeOptions({}));
    std::vector<Reply> replies;
    for (Block& block : Block::split(text)) {
        if (block.name() != "wrong")
            block.fail(misplaced);
        replies.push_back(replyOf(block, *state));
        block.finish();
    }
    return replies;
}

} // namespace sanban
