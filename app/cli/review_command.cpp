#include "app/cli/commands.h"
#include "app/cli/json_lines.h"
#include "app/cli/record_input.h"
#include "app/games.h"
#include "core/coach/judge.h"
#include "core/game/replay.h"

namespace sanban::cli {
namespace {

QJsonObject jsonOf(const Assessment& assessment) {
    QJsonObject answer{{"best", QString::fromStdString(assessment.best)},
                       {"grade", QString::fromUtf8(gradeIds[static_cast<int>(assessment.grade)])},
                       {"chance", 1.0 * assessment.chance / certain},
                       {"bestChance", 1.0 * assessment.bestChance / certain}};
    if (const auto& finding = assessment.finding) {
        answer["finding"] = finding->reason.id();
        answer["why"] =
            QString(finding->reason.words()).replace("%1", QString::fromStdString(finding->subject));
    }
    return answer;
}

} // namespace

ExitStatus runReview(Invocation& invocation) {
    invocation.addSearchOptions();
    addEncodingOption(invocation);
    invocation.parse();
    const Request request = invocation.request();
    const LoadedGame loaded = readInput(invocation, makeRecordIo(invocation.catalog()))->read(0);
    WarningLog warnings(invocation.positional(0));
    warnings.add(0, loaded);
    warnings.print();
    if (loaded.fault)
        throw RecordError(loaded.fault->error);
    const Record& record = loaded.record;
    const Game& game = invocation.catalog().game(record.game);
    prepareEngine(game);
    const auto engine = game.createEngine();
    auto state = game.start(record.options, record.start);
    for (const NodeId node : record.tree.mainLine()) {
        if (node == GameTree::root)
            continue;
        const Step& step = record.tree[node].step;
        if (step.kind == Step::Kind::Move) {
            QJsonObject answer =
                state->turn().isOpening
                    ? QJsonObject{{"opening", true}}
                    : jsonOf(assess(game, *engine, *state, state->parseMove(step.text).value(), request));
            answer["move"] = QString::fromStdString(step.text);
            answer["side"] = QString::fromUtf8(idOf(state->sideToMove()));
            printJson(answer);
        }
        applyStep(state, step, game, record.options);
    }
    return Success;
}

} // namespace sanban::cli
