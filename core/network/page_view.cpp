#include "core/network/page_view.h"

#include "core/game/replay.h"
#include "core/network/message_values.h"
#include "core/network/reasons.h"
#include "core/network/table_words.h"
#include "core/record/sanban_format.h"
#include "core/record/text.h"
#include "core/support/words.h"

#include <span>

namespace sanban::network {
namespace {

QJsonArray arrayOf(Move move) {
    return {move.from, move.to};
}

} // namespace

Side nearSideFor(const Game& game, const Record& record, const Viewer& viewer) {
    return viewer.seat ? stateAt(game, record, record.tree.head())->turn().seatOf(*viewer.seat) : Side::First;
}

QString wordsMessage(const PagePresenter& presenter, const QString& language) {
    const QJsonObject texts{{"lost", wordsOf(reason::connecting)},
                            {"name", PageView::tr("Your name")},
                            {"language", PageView::tr("Language")},
                            {"resign", PageView::tr("Resign")},
                            {"resignQuestion", PageView::tr("Give up this game?")},
                            {"keepPlaying", PageView::tr("Keep playing")},
                            {"yes", TableWords::yes()},
                            {"no", TableWords::no()},
                            {"say", PageView::tr("Say…")},
                            {"download", PageView::tr("Download the game")},
                            {"previous", PageView::tr("Previous move")},
                            {"next", PageView::tr("Next move")},
                            {"latest", PageView::tr("Back to the game")},
                            {"aimed", PageView::tr("Tap there again to play.")},
                            {"reconnect", PageView::tr("Go on here")},
                            {"empty", PageView::tr("empty")}};
    QJsonArray sayings;
    for (const Reason phrase : phrases)
        sayings += QJsonObject{{"id", phrase.id()}, {"text", wordsOf(phrase)}};
    QJsonArray languages;
    for (const PagePresenter::Language& spoken : presenter.languages())
        languages += QJsonObject{{"id", spoken.id}, {"text", spoken.name}};
    return wire::write(
        "words", {{"language", language}, {"languages", languages}, {"texts", texts}, {"phrases", sayings}});
}

PageView::PageView(const Game& game, const SharedGame& shared, const TableStatus& status, Viewer viewer,
                   const PagePresenter& presenter)
    : m_game(game), m_shared(shared), m_status(status), m_viewer(std::move(viewer)), m_presenter(presenter),
      m_line(Line::trace(game, shared.record, shared.record.tree.mainLine(), shared.record.tree.head())),
      m_step(std::min(m_viewer.step.value_or(m_line.lastIndex()), m_line.lastIndex())),
      m_shown(isLive() ? head().clone() : stateAt(game, shared.record, m_line.entries[m_step].node)) {}

QString PageView::message() const {
    const Record& record = m_shared.record;
    const Side nearSeat = m_viewer.seat.value_or(head().turn().seatOf(Side::First));
    QJsonObject keys{{"title", m_presenter.title()},
                     {"rules", m_presenter.rules(record.options)},
                     {"game", m_shared.id},
                     {"position", m_shared.positionId()},
                     {"step", m_step},
                     {"steps", m_line.lastIndex()},
                     {"seat", wire::valueOf(m_viewer.seat)},
                     {"board", board()},
                     {"players", QJsonArray{player(opponent(nearSeat)), player(nearSeat)}},
                     {"status", statusText()},
                     {"detail", detailText()},
                     {"table", tableText()},
                     {"canMove", canMove()},
                     {"canResign", m_viewer.seat && !isOver() && !m_status.hasOpenSeat()},
                     {"choices", choices()},
                     {"proposals", proposals()},
                     {"openSeats", openSeats()}};
    if (const auto offer = m_status.offer; offer && m_viewer.seat == opponent(offer->seat))
        keys["question"] = QJsonObject{{"id", wire::valueOf(offer->proposal)},
                                       {"text", TableWords::question(offer->proposal, nameOf(offer->seat))}};
    if (isOver()) {
        keys["hasWon"] = m_viewer.seat && head().outcome().winner() == head().turn().seatOf(*m_viewer.seat);
        keys["download"] = QJsonObject{
            {"name",
             QString::fromStdString(record.game + '-' +
                                    currentRecordDate().substr(0, std::size("YYYY-MM-DD") - 1) + ".sanban")},
            {"text", QString::fromUtf8(writeSanban(record))}};
    }
    return wire::write("view", keys);
}

QString PageView::wordsFor(const host::Said& said) const {
    return TableWords::saying(nameOf(said.seat), said.phrase);
}

QString PageView::wordsFor(const host::Answered& answered) const {
    return answered.concerns(m_viewer.seat) ? TableWords::answer(answered.offer.proposal, answered.isAccepted)
                                            : QString();
}

bool PageView::canMove() const {
    return isLive() && !isOver() && !m_status.halt() && m_viewer.seat == head().turn().seat();
}

QString PageView::nameOf(Side seat) const {
    const std::string& name = m_shared.record.seats[indexOf(seat)].name;
    return name.empty() ? m_presenter.sideName(head().turn().seatOf(seat)) : QString::fromStdString(name);
}

QJsonObject PageView::board() const {
    const Diagram diagram = m_shown->diagram();
    const Notes notes = m_shown->notes();
    QJsonArray pieces;
    for (int cell = 0; cell < diagram.cellCount(); ++cell) {
        if (const Piece piece = diagram.cells[cell])
            pieces += QJsonArray{cell, spriteOf(piece), piece.count};
    }
    QJsonArray moves;
    for (const Move move : canMove() ? head().legalMoves() : std::vector<Move>()) {
        if (move.hasCell())
            moves += arrayOf(move);
    }
    std::vector<int> forbidden;
    forbidden.reserve(notes.forbidden.size());
    for (const Mark& mark : notes.forbidden)
        forbidden.push_back(mark.cell);
    Move last;
    for (const LineEntry& entry : std::span(m_line.entries).first(m_step + 1))
        last = entry.kind == Step::Kind::Move && entry.move.hasCell() ? entry.move : last;

    QJsonObject keys{{"pieces", pieces},
                     {"moves", moves},
                     {"ghost", spriteOf(Piece::one(diagram.toMove))},
                     {"last", arrayOf(last)},
                     {"forbidden", wire::valueOf(forbidden)},
                     {"decisive", wire::valueOf(notes.decisive)},
                     {"offered", wire::valueOf(notes.prompt ? notes.prompt->offered : std::vector<int>())},
                     {"allowed", wire::valueOf(notes.prompt ? notes.prompt->allowed : std::vector<int>())}};
    if (!m_presenter.hasArt())
        keys["text"] = QString::fromStdString(m_shown->picture());
    return keys;
}

QJsonObject PageView::player(Side seat) const {
    const Record& record = m_shared.record;
    const Side side = head().turn().seatOf(seat);
    const bool isToAct = !isOver() && head().turn().seat() == seat;
    QJsonObject keys{{"name", m_status.presenceOf(seat) == Presence::Open ? tr("Open seat") : nameOf(seat)},
                     {"side", m_presenter.sideName(side)},
                     {"emblem", indexOf(side)},
                     {"toAct", isToAct && !m_status.halt()}};
    if (const auto score = m_shown->notes().score)
        keys["score"] = (*score)[indexOf(side)];
    if (record.clock.isOn()) {
        const Milliseconds bank = record.banksAt(record.tree.head())[indexOf(seat)];
        keys["clock"] = QJsonObject{
            {"main", qint64{(bank - (isToAct ? record.spent : Milliseconds())).count()}},
            {"byoyomi", qint64{record.clock.byoyomi.count()}},
            {"running", isToAct && !m_status.halt() && m_status.presenceOf(seat) == Presence::Here}};
    }
    return keys;
}

/// The moves that need a button, because they cannot be made on the board.
QJsonArray PageView::choices() const {
    QJsonArray all;
    if (!canMove())
        return all;
    const auto prompt = head().notes().prompt;
    const auto answers = prompt ? prompt->answers : std::vector<Prompt::Answer>();
    for (const Move move : head().legalMoves()) {
        const auto answer = std::ranges::find(answers, move, &Prompt::Answer::move);
        if (move.hasCell() && m_presenter.hasArt())
            continue;
        const QString text = answer != answers.end() ? wordsOf(answer->words)
                             : move.isPass()         ? tr("Pass")
                                                     : QString::fromStdString(head().moveText(move));
        all += QJsonObject{{"move", arrayOf(move)}, {"text", text}};
    }
    return all;
}

/// Hints are left out, because a page has no engine to give any.
QJsonArray PageView::proposals() const {
    QJsonArray all;
    if (!m_viewer.seat)
        return all;
    const bool allowsDraws = m_game.allowsDrawOffers(m_shared.record.options);
    std::vector shown{Proposal::Undo, m_status.isPaused ? Proposal::Resume : Proposal::Pause};
    if (allowsDraws)
        shown.push_back(Proposal::Draw);
    for (const Proposal proposal : isOver() ? std::vector{Proposal::Rematch} : shown) {
        all += QJsonObject{{"id", wire::valueOf(proposal)},
                           {"text", TableWords::action(proposal)},
                           {"enabled", m_status.canPropose({proposal, *m_viewer.seat}, m_line, allowsDraws)}};
    }
    return all;
}

QJsonArray PageView::openSeats() const {
    QJsonArray all;
    for (const Side seat : bothSides) {
        if (!m_viewer.seat && m_status.presenceOf(seat) == Presence::Open)
            all +=
                QJsonObject{{"id", wire::valueOf(seat)},
                            {"text", tr("Play as %1").arg(m_presenter.sideName(head().turn().seatOf(seat)))}};
    }
    return all;
}

QString PageView::statusText() const {
    if (isOver()) {
        const auto winner = head().outcome().winner();
        const auto seat = winner ? std::optional(head().turn().seatOf(*winner)) : std::nullopt;
        const QString result = !seat                   ? tr("A draw")
                               : seat == m_viewer.seat ? tr("You won!")
                                                       : tr("%1 wins!").arg(nameOf(*seat));
        return tr("%1 (%2)").arg(result, m_presenter.endingText(head()));
    }
    if (m_status.hasOpenSeat() && !m_viewer.seat)
        return tr("Take a seat, or just watch.");
    if (const auto why = m_status.halt())
        return wordsOf(*why);
    if (const auto prompt = head().notes().prompt; prompt && canMove())
        return wordsOf(*prompt);
    const Side seat = head().turn().seat();
    if (m_status.presenceOf(seat) == Presence::Away)
        return TableWords::away(nameOf(seat));
    return seat == m_viewer.seat ? tr("Your turn") : tr("%1 to move").arg(nameOf(seat));
}

QString PageView::detailText() const {
    const LineEntry& entry = m_line.entries[m_step];
    const std::array names = m_shared.names();
    QStringList parts;
    // The status tells of a resignation and the like.
    if (m_step > 0 && entry.kind != Step::Kind::Decision)
        parts += tr("Move %1: %2")
                     .arg(QString::number(entry.moveNumber),
                          m_presenter.stepName(
                              *m_shown, entry, m_shared.record.tree[entry.node].step,
                              {QString::fromStdString(names[0]), QString::fromStdString(names[1])}));
    if (!isLive())
        parts.prepend(tr("Looking back"));
    return parts.join(" · ");
}

QString PageView::tableText() const {
    QStringList parts;
    for (const Side seat : bothSides) {
        if (m_status.presenceOf(seat) == Presence::Away && !isOver() && seat != head().turn().seat())
            parts += TableWords::away(nameOf(seat));
    }
    if (m_status.offer && m_status.offer->seat == m_viewer.seat)
        parts += TableWords::waitingForAnswer(nameOf(opponent(m_status.offer->seat)));
    parts += TableWords::watchers(m_status.watchers);
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace sanban::network
