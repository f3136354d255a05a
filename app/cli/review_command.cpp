#include "app/cli/commands.h"
#include "app/cli/json_lines.h"
#include "app/cli/record_input.h"
#include "app/games.h"
#include "core/coach/judge.h"
#include "core/coach/parallel_review.h"
#include "core/coach/review.h"
#include "core/support/words.h"

#include <QJsonArray>

#include <algorithm>

namespace sanban::cli {
namespace {

QJsonObject answerOf(const Assessment& assessment) {
    QJsonObject answer{{"best", QString::fromStdString(assessment.best)},
                       {"grade", QString::fromUtf8(gradeIds[static_cast<int>(assessment.grade)])},
                       {"chance", 1.0 * assessment.chance / certain},
                       {"bestChance", 1.0 * assessment.bestChance / certain},
                       {"exact", assessment.isExact}};
    if (assessment.loss)
        answer["loss"] = *assessment.loss;
    if (assessment.lead)
        answer["lead"] = *assessment.lead;
    if (assessment.phase)
        answer["phase"] = QString::fromUtf8(phaseIds[static_cast<int>(*assessment.phase)]);
    if (assessment.isForced)
        answer["forced"] = true;
    if (assessment.isGoodFind)
        answer["goodFind"] = true;
    if (assessment.isBad()) {
        answer["line"] = jsonOfTexts(assessment.line);
        answer["reply"] = jsonOfTexts(assessment.reply);
    }
    if (const auto& finding = assessment.finding; finding && assessment.isBad()) {
        answer["finding"] = finding->reason.id();
        answer["why"] = wordsOf(*finding);
    } else if (finding) {
        answer["merit"] = wordsOf(*finding);
    }
    return answer;
}

QJsonObject totalsOf(const ReviewSummary& summary, Side side) {
    const SideSummary& totals = summary.sides[indexOf(side)];
    QJsonObject answer{{"forced", totals.forced}, {"goodFinds", totals.goodFinds}};
    for (std::size_t grade = 0; grade < gradeIds.size(); ++grade)
        answer[QString::fromUtf8(gradeIds[grade])] = totals.grades[grade];
    for (const auto& [key, number] : {std::pair{"accuracy", summary.accuracy[indexOf(side)]},
                                      {"loss", totals.loss},
                                      {"endgameLoss", totals.endgameLoss}}) {
        if (number)
            answer[key] = *number;
    }
    return answer;
}

/// Moves are named by the number of their line in the output, from 1.
QJsonObject summaryLineOf(const ReviewSummary& summary, const std::vector<RecordedMove>& moves) {
    const auto numberOf = [&](NodeId node) {
        return static_cast<int>(std::ranges::find(moves, node, &RecordedMove::node) - moves.begin()) + 1;
    };
    QJsonObject answer;
    for (const Side side : bothSides)
        answer[QString::fromUtf8(idOf(side))] = totalsOf(summary, side);
    if (summary.turningPoint)
        answer["turningPoint"] = numberOf(*summary.turningPoint);
    QJsonArray moments;
    for (const NodeId node : summary.moments)
        moments.append(numberOf(node));
    answer["moments"] = moments;
    return {{"summary", answer}};
}

/// `--time` sets the effort rather than a clock, so that the grades are the same on every machine.
int effortOf(const Invocation& invocation) {
    constexpr std::chrono::milliseconds timeOfUsualEffort{100};
    if (invocation.isSet("effort") && invocation.isSet("time"))
        throw UsageError("Give either --effort or --time.");
    if (invocation.isSet("effort"))
        return Invocation::number("--effort", invocation.value("effort"), usualEffort, mostEffort);
    return static_cast<int>(std::clamp<std::int64_t>(invocation.request().limits.time / timeOfUsualEffort,
                                                     usualEffort, mostEffort));
}

} // namespace

ExitStatus runReview(Invocation& invocation) {
    invocation.addOption({"effort", "How many times the usual search to spend. The default is 1.", "N"});
    invocation.addOption(
        {"time", "About how long to spend on a move, in milliseconds: 100 for each --effort.", "MS"});
    invocation.addOption({"threads", "Moves to grade at once. The default is one for each core.", "N",
                          QString::number(reviewThreads())});
    invocation.addOption({"seed", "Has no effect, because a review is always repeatable.", "S"});
    invocation.addOption({"summary", "End with a line of each side's accuracy and totals."});
    addEncodingOption(invocation);
    invocation.parse();
    const int threads = invocation.request().limits.threads;
    const int effort = effortOf(invocation);
    const LoadedGame loaded = readInput(invocation, makeRecordIo(invocation.catalog()))->read(0);
    WarningLog warnings(invocation.positional(0));
    warnings.add(0, loaded);
    warnings.print();
    if (loaded.fault)
        throw RecordError(loaded.fault->error);
    Record record = loaded.record;
    const Game& game = invocation.catalog().game(record.game);
    prepareEngine(game);

    const std::vector<RecordedMove> moves = movesOf(game, record, record.tree.mainLine());
    const auto isDictated = [](const RecordedMove& move) { return move.state->turn().isOpening; };
    std::vector<RecordedMove> graded = moves;
    std::erase_if(graded, isDictated);
    // Grades come in any order. Each is printed as soon as all those before it have been.
    std::map<NodeId, Assessment> grades;
    auto next = moves.begin();
    const auto printReady = [&] {
        for (; next != moves.end() && (isDictated(*next) || grades.contains(next->node)); ++next) {
            QJsonObject answer =
                isDictated(*next) ? QJsonObject{{"opening", true}} : answerOf(grades[next->node]);
            answer["move"] = QString::fromStdString(record.tree[next->node].step.text);
            answer["side"] = QString::fromUtf8(idOf(next->state->sideToMove()));
            printJson(answer);
        }
    };
    printReady();
    assessAll(game, graded, effort, threads, nullptr, [&](std::size_t index, const Assessment& assessment) {
        grades[graded[index].node] = assessment;
        printReady();
    });
    if (invocation.isSet("summary")) {
        const std::vector<NodeId> nodes = nodesToReview(game, record, record.tree.mainLine());
        for (const NodeId node : nodes)
            record.tree.setReview(node, grades[node]);
        printJson(summaryLineOf(ReviewSummary::of(record.tree, nodes), moves));
    }
    return Success;
}

} // namespace sanban::cli
