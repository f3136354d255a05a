#include "core/model/game_model.h"

#include "core/game/replay.h"
#include "core/model/edit_history.h"
#include "core/model/referee.h"

#include <QThreadPool>

#include <algorithm>

namespace sanban {

using namespace std::chrono_literals;

GameModel::GameModel(const Game& game, Record record, Mode mode, QObject* parent)
    : QObject(parent), m_game(game), m_record(std::move(record)), m_mode(mode),
      m_hasBeenLive(mode == Mode::Play), m_edits(std::make_unique<EditHistory>()) {
    m_record.game = game.id();
    m_record.options = game.completeOptions(m_record.options);
    m_record.wasPlayed = m_record.wasPlayed || m_hasBeenLive;
    if (!m_record.hasTakenBackMoves())
        m_record.takenBack.reset();
    if (!m_record.tree.isAncestor(m_record.current, redoLimit()))
        m_mode = Mode::Study;
    trace(m_record.current);
    while (m_hasBeenLive && headState().mustPass())
        extendGame(stepOf(headState(), Move::pass()), 0ms);
    passIfForced();
}

GameModel::~GameModel() {
    // Freeing a million nodes takes long enough to be seen.
    if (constexpr int manyNodes = 50'000; m_record.tree.size() > manyNodes)
        QThreadPool::globalInstance()->start(
            [tree = std::make_shared<GameTree>(std::move(m_record.tree))] { *tree = {}; });
}

bool GameModel::isComputersTurn() const {
    return isLive() && !isFinished() && actor().playerId().isComputer();
}

bool GameModel::isPersonsTurn() const {
    return !state().outcome().isOver() && (m_mode == Mode::Study || (isLive() && actor().isHuman()));
}

void GameModel::goTo(NodeId node) {
    if (node == m_record.current)
        return;
    m_record.current = node;
    // Staying on the line lets a step forward return into the variation that a step back left.
    trace(m_line.indexOf(node) < 0 ? node : m_line.entries.back().node);
    emit jumped();
    if (passIfForced())
        emit edited();
    emit settled();
}

void GameModel::step(int count) {
    goTo(m_line.entries[std::clamp(lineIndex() + count, 0, m_line.lastIndex())].node);
}

void GameModel::study() {
    markHelped();
    m_mode = Mode::Study;
    trace(m_line.entries.back().node);
    emit settled();
}

void GameModel::endStudy() {
    m_mode = Mode::Play;
    m_record.current = head();
    trace(head());
    emit jumped();
    emit settled();
}

void GameModel::advance(Move move, Milliseconds spent) {
    if (const auto refusal = headState().refusal(move)) {
        emit illegalMove(move, *refusal);
        return;
    }
    extendGame(stepOf(headState(), move), spent);
    settleGame();
}

void GameModel::conclude(const Step& decision, Milliseconds spent) {
    if (isFinished())
        return;
    extendGame(decision, spent);
    settleGame();
}

void GameModel::undo() {
    const auto target = undoTarget();
    if (!target)
        return;
    const NodeId node = m_line.entries[*target].node;
    if (!isLive() || !hasPerson()) {
        goTo(node);
        return;
    }
    if (!m_record.takenBack)
        m_record.takenBack = {head(), m_record.spent};
    m_record.wasHelped = true;
    // Taking back only a resignation or an agreement returns to the same turn, with the time that it had
    // taken.
    const GameTree::Node& last = m_record.tree[head()];
    const bool isSameTurn = last.parent == node && last.step.kind == Step::Kind::Decision;
    moveHead(node, isSameTurn ? m_record.spent : 0ms);
    settleJump();
}

void GameModel::redo() {
    if (!canRedo())
        return;
    int index = lineIndex() + 1;
    while (index < m_line.lastIndex() && !isPersonsChoice(index))
        ++index;
    const NodeId node = m_line.entries[index].node;
    if (!isLive()) {
        goTo(node);
        return;
    }
    // Back where undo began, the turn goes on with the time that it had already taken.
    moveHead(node, node == redoLimit() ? std::exchange(m_record.takenBack, {})->spent : 0ms);
    settleJump();
}

void GameModel::playOn(const Seats& seats) {
    if (state().outcome().isOver())
        return;
    m_record.seats = state().turn().arranged(seats);
    m_record.wasHelped = true;
    m_record.wasPlayed = true;
    m_hasBeenLive = true;
    m_mode = Mode::Play;
    playFromHere();
    settleGame();
}

void GameModel::takeBack(NodeId node) {
    m_record.takenBack = {head(), m_record.spent};
    m_record.wasHelped = true;
    moveHead(node, 0ms);
    discardTakenBack();
    trace(node);
    settleJump();
}

void GameModel::correctBanks(const std::vector<std::optional<Banks>>& banks) {
    bool hasChanged = false;
    for (std::size_t index = 0; index < std::min(banks.size(), m_mainLine.entries.size()); ++index) {
        const NodeId node = m_mainLine.entries[index].node;
        if (banks[index] && banks[index] != m_record.tree[node].banks) {
            m_record.tree.setBanks(node, *banks[index]);
            hasChanged = true;
        }
    }
    if (hasChanged)
        emit edited();
}

void GameModel::markHelped() {
    if (m_hasBeenLive && !m_record.wasHelped && !isFinished()) {
        m_record.wasHelped = true;
        emit edited();
    }
}

void GameModel::markCounted() {
    m_record.wasCounted = true;
    emit edited();
}

void GameModel::submit(Move move) {
    if (isPersonsTurn() || state().outcome().isOver())
        play(state().mustPass() ? Move::pass() : move);
    else if (!isLive())
        refuse(move, reason::lookingBack);
    else
        refuse(move, isComputersTurn() ? reason::notYourTurn : reason::othersTurn);
}

void GameModel::play(Move move) {
    if (const auto refusal = state().refusal(move)) {
        emit illegalMove(move, *refusal);
    } else if (m_mode == Mode::Play) {
        if (!isLive())
            playFromHere();
        advance(move, askSpent());
    } else {
        const Step step = stepOf(state(), move);
        const bool isNew = !m_record.tree.findChild(m_record.current, step);
        if (isNew)
            m_edits->begin(m_record).keepChildren(m_record, m_record.current);
        extendVariation(step);
        while (state().mustPass())
            extendVariation(stepOf(state(), Move::pass()));
        if (isNew)
            m_edits->finish(m_record);
        settle(state().outcome());
    }
}

void GameModel::resign() {
    const Side side = state().turn().actor;
    if (canResign())
        decideHere(decision::resign, actor().isHuman() ? side : opponent(side));
}

void GameModel::agreeDraw() {
    decideHere(decision::draw, Side::First);
}

void GameModel::loseOnTime() {
    decideHere(decision::timeUp, state().turn().actor);
}

void GameModel::decideHere(std::string_view what, Side side) {
    if (isLive() && !isFinished())
        conclude(Step::decide(what, side), askSpent());
}

Milliseconds GameModel::askSpent() {
    if (m_record.clock.isOn())
        emit stepping();
    return m_record.spent;
}

void GameModel::extendGame(const Step& step, Milliseconds spent) {
    GameTree& tree = m_record.tree;
    const bool viewFollows = isLive();
    m_edits->clear();
    discardTakenBack();
    const auto known = tree.findChild(head(), step);
    const NodeId node = known ? *known : tree.add(head(), step);
    if (m_record.clock.isOn() && !isForcedPass(headState(), step)) {
        Banks banks = m_record.banksAt(head());
        Milliseconds& bank = banks[indexOf(headState().turn().seat())];
        bank = step.kind == Step::Kind::Move ? m_record.clock.bankAfter(bank, spent)
                                             : std::max(bank - spent, 0ms);
        tree.setBanks(node, banks);
    }
    tree.setHead(node);
    m_record.spent = step.kind == Step::Kind::Decision && step.text != decision::timeUp ? spent : 0ms;
    m_mainLine.append(m_game, m_record, node);
    if (viewFollows) {
        m_record.current = node;
        m_line = m_mainLine.clone();
    } else {
        trace(m_record.current);
    }
    announce(m_mainLine, m_mainLine.lastIndex());
}

void GameModel::extendVariation(const Step& step) {
    const auto known = m_record.tree.findChild(m_record.current, step);
    m_record.current = known ? *known : m_record.addStudied(m_record.current, step);
    trace(m_record.current);
    announce(m_line, lineIndex());
}

/// A line with comments, marks, grades or variations is somebody's work, so it stays as a variation.
void GameModel::discardTakenBack() {
    const auto takenBack = std::exchange(m_record.takenBack, std::nullopt);
    if (!takenBack)
        return;
    GameTree& tree = m_record.tree;
    for (NodeId id = takenBack->head;; id = tree[id].parent) {
        const GameTree::Node& node = tree[id];
        const std::size_t playedChildren = id == takenBack->head ? 0 : 1;
        if (!node.comment.empty() || !node.markup.empty() || node.review ||
            node.children.size() > playedChildren || id == m_record.current)
            return;
        if (node.parent == head()) {
            tree.remove(id);
            return;
        }
    }
}

void GameModel::playFromHere() {
    m_record.takenBack.reset();
    moveHead(m_record.current, spent());
}

void GameModel::moveHead(NodeId node, Milliseconds spent) {
    m_edits->clear();
    m_record.tree.setHead(node);
    m_record.current = node;
    m_record.spent = spent;
    trace(node);
}

/// A line that stops just before a forced pass would look stuck. Returns whether it added one.
bool GameModel::passIfForced() {
    const int nodes = m_record.tree.size();
    while (!canRedo() && state().mustPass())
        extendVariation(stepOf(state(), Move::pass()));
    return m_record.tree.size() > nodes;
}

void GameModel::announce(const Line& line, int index) {
    // A copy, as a listener may change the line.
    const LineEntry entry = line.entries[index]; // NOLINT(performance-unnecessary-copy-initialization)
    if (entry.kind == Step::Kind::Decision)
        return;
    if (entry.move.isPass())
        emit passed(entry.side);
    else
        emit moved(entry);
}

void GameModel::settleGame() {
    while (headState().mustPass())
        extendGame(stepOf(headState(), Move::pass()), 0ms);
    settle(headState().outcome());
}

void GameModel::settleJump() {
    emit jumped();
    emit edited();
    emit settled();
}

void GameModel::settle(const Outcome& outcome) {
    if (outcome.isOver())
        emit finished(outcome);
    emit edited();
    emit settled();
}

/// Replays the main line if the head has moved, and the line on show, which runs through that node.
void GameModel::trace(NodeId through) {
    const GameTree& tree = m_record.tree;
    if (const NodeId last = tree.head(); m_mainLine.entries.empty() || last != head())
        m_mainLine = Line::trace(m_game, m_record, tree.pathTo(last), last);
    std::vector<NodeId> nodes = tree.lineThrough(through);
    if (m_mode == Mode::Play && tree.isAncestor(m_record.current, redoLimit()))
        nodes = tree.pathTo(redoLimit());
    else if (nodes.back() == head() && !tree[head()].children.empty())
        nodes = tree.lineThrough(m_record.takenBack ? redoLimit() : tree[head()].children.front());
    m_line = Line::trace(m_game, m_record, nodes, m_record.current);
}

/// The last node that was really played: the head, or where it stood before undo.
NodeId GameModel::redoLimit() const {
    return m_record.takenBack ? m_record.takenBack->head : m_record.tree.head();
}

/// Whether undo and redo stop at this place in the line, which is not its last.
bool GameModel::isPersonsChoice(int index) const {
    const bool eitherSide = m_mode == Mode::Study || !hasPerson();
    return !m_line.entries[index + 1].forced &&
           (eitherSide || m_record.seats[indexOf(m_line.entries[index].nextSeat)].isHuman());
}

std::optional<int> GameModel::undoTarget() const {
    for (int index = lineIndex() - 1; index >= 0; --index) {
        if (isPersonsChoice(index))
            return index;
    }
    return std::nullopt;
}

} // namespace sanban
