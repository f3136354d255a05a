#include "ui/study/move_entry.h"

#include "core/game/orientation.h"
#include "core/game/replay.h"
#include "core/support/words.h"

#include <QRegularExpression>

namespace sanban::ui {
namespace {

struct MoveEntry {
    Q_DECLARE_TR_FUNCTIONS(MoveEntry)
};

/// Only what tells one move from another, in lower case and at half width.
QString bare(const QString& text) {
    static const QRegularExpression ignored(R"([\s,;、。▲△☗☖\-\x{2060}])");
    return text.normalized(QString::NormalizationForm_KC).toLower().remove(ignored);
}

QStringList spellingsOf(const Presentation& presentation, const State& state, const Diagram& diagram,
                        Move move) {
    QStringList spellings{QString::fromStdString(state.moveText(move))};
    if (move.hasCell())
        spellings += presentation.briefNotation(diagram, LineEntry::of({}, stepOf(state, move), state));
    if (move.hasCell() && move.from != noCell)
        spellings += presentation.cellName(diagram, move.from) + presentation.cellName(diagram, move.to);
    return spellings;
}

/// The legal move with the longest spelling that the text begins with, and that spelling's length.
std::pair<Move, qsizetype> leadingMove(const Presentation& presentation, const State& state,
                                       const QString& text) {
    const Diagram diagram = state.diagram();
    std::pair<Move, qsizetype> best;
    for (const Move move : state.legalMoves()) {
        for (const QString& spelling : spellingsOf(presentation, state, diagram, move)) {
            if (const QString start = bare(spelling); start.size() > best.second && text.startsWith(start))
                best = {move, start.size()};
        }
    }
    return best;
}

/// For a text that begins with no legal move.
QString problemWith(const State& state, const QString& text) {
    constexpr qsizetype longestMove = 8;
    for (qsizetype length = std::min(text.size(), longestMove); length > 0; --length) {
        const auto move = state.parseMove(text.left(length).toStdString());
        if (const auto refusal = move ? state.refusal(*move) : std::nullopt)
            return MoveEntry::tr("%1: %2").arg(text.left(length), wordsOf(refusal->reason));
    }
    return MoveEntry::tr("“%1” is not a move that can be made there.").arg(text.left(longestMove));
}

} // namespace

TypedMoves parseTypedMoves(const Presentation& presentation, const State& from, const QString& text) {
    static const QRegularExpression moveNumber(R"((^|\s)\d+\.|[①-⑳㉑-㉟㊱-㊿])");
    TypedMoves typed;
    const auto state = from.clone();
    std::unique_ptr<State> before;
    QString previous;
    for (QString rest = bare(QString(text).remove(moveNumber)); !rest.isEmpty();) {
        const auto [move, length] = leadingMove(presentation, *state, rest);
        if (length == 0 && !state->mustPass()) {
            // An h10 that cannot be played has been read as h1, with the 0 left over.
            const bool wasCutShort = before && rest.front().isDigit() &&
                                     before->parseMove((previous + rest.front()).toStdString());
            typed.problem = wasCutShort ? problemWith(*before, previous + rest) : problemWith(*state, rest);
            break;
        }
        before = state->clone();
        previous = rest.left(length);
        state->play(typed.moves.emplace_back(length == 0 ? Move::pass() : move));
        rest.remove(0, length);
    }
    return typed;
}

int addLine(GameModel& model, NodeId at, const std::vector<Move>& line, int shown) {
    const auto state = stateAt(model.game(), model.record(), at);
    GameTree branch;
    NodeId last = GameTree::root;
    NodeId shownNode = GameTree::root;
    for (int index = 0; index < line.size() || state->mustPass(); ++index) {
        const Move move = index < line.size() ? line[index] : Move::pass();
        const bool isShown = index < shown || (shownNode == last && shown > 0 && state->mustPass());
        last = branch.add(last, stepOf(*state, move));
        shownNode = isShown ? last : shownNode;
        state->play(move);
    }
    return model.graft(at, branch, shownNode);
}

void enterMoves(const StudyContext& context, const std::vector<Move>& moves) {
    GameModel& model = context.model;
    const auto state = model.state().clone();
    const Diagram board = state->diagram();
    std::vector<Move> line;
    Symmetry toRecord = Symmetry::Identity;
    NodeId node = context.current();
    bool isInTree = true;
    for (const Move asked : moves) {
        Move move = transformed(asked, toRecord, board);
        if (state->refusal(move)) {
            model.submit(move);
            return;
        }
        if (const auto branch =
                isInTree ? symmetricBranch(model.game(), context.tree(), node, *state, move) : std::nullopt) {
            toRecord = combined(toRecord, inverse(branch->symmetry));
            move = transformed(asked, toRecord, board);
        }
        const auto child = context.tree().findChild(node, stepOf(*state, move));
        isInTree = isInTree && child;
        node = child.value_or(node);
        state->play(line.emplace_back(move));
    }

    BoardScene& scene = context.view.board();
    scene.setOrientation(combined(inverse(toRecord), scene.orientation()));
    if (line.size() == 1)
        model.submit(line.front());
    else
        addLine(model, context.current(), line, static_cast<int>(line.size()));
    if (toRecord != Symmetry::Identity)
        context.say(MoveEntry::tr(
            "The tree has this in another orientation, so the board is turned. Press 0 to put it straight."));
}

} // namespace sanban::ui
