#include "core/learn/lesson.h"

#include "core/learn/marks.h"

#include <algorithm>

namespace sanban {

std::string Words::in(std::string_view language) const {
    for (const std::string_view id :
         {language, language.substr(0, language.find('-')), std::string_view("en")}) {
        if (const auto found = byLanguage.find(id); found != byLanguage.end())
            return found->second;
    }
    return isEmpty() ? std::string() : byLanguage.begin()->second;
}

std::vector<const Reply*> Lesson::repliesAt(const LessonStep& step) const {
    std::vector<const Reply*> ordered;
    for (const auto* list : {&step.replies, &replies}) {
        for (const Reply& reply : *list)
            ordered.push_back(&reply);
    }
    std::ranges::stable_partition(ordered, [](const Reply* reply) { return !reply->when.empty(); });
    return ordered;
}

Feedback Lesson::feedbackOn(const LessonStep& step, const Trial& trial) const {
    const std::vector<const Reply*> ordered = repliesAt(step);
    for (int index = 0; index < std::ssize(ordered); ++index) {
        if (auto feedback = match(ordered[index]->when, trial)) {
            feedback->remark = index;
            for (Markup& mark : parseMarks(trial.state, ordered[index]->marks))
                feedback->markup.push_back(std::move(mark));
            return *feedback;
        }
    }
    return {};
}

std::shared_ptr<const Lesson> Course::find(std::string_view id) const {
    const auto found = std::ranges::find(lessons, id, &Lesson::id);
    return found != lessons.end() ? *found : nullptr;
}

std::shared_ptr<const Lesson> Course::lessonFor(std::string_view finding) const {
    const auto found = std::ranges::find_if(
        lessons, [&](const auto& lesson) { return std::ranges::count(lesson->teaches, finding) > 0; });
    return found != lessons.end() ? *found : nullptr;
}

std::shared_ptr<const Lesson> Course::after(const Lesson& lesson) const {
    const auto found = std::ranges::find(lessons, lesson.id, &Lesson::id);
    return lessons.end() - found > 1 ? *std::next(found) : nullptr;
}

bool Course::leadsToGame(const Lesson& lesson) const {
    const auto next = after(lesson);
    return lesson.stage == Stage::First && (!next || next->stage != Stage::First);
}

Task taskOf(const std::shared_ptr<const Lesson>& lesson, int index) {
    const LessonTask& task = lesson->tasks[index];
    // The critic runs on the engine's thread, so it keeps the lesson alive.
    const auto critic = [lesson, &task](Engine& engine, const State& state, Move move, int step,
                                        const Request& request) {
        return lesson->feedbackOn(task.stepAt(step), {state, move, &engine, request});
    };
    return {.position = task.position, .lines = task.lines, .critic = critic};
}

} // namespace sanban
