#include "ui/diagram/wording.h"

#include "core/record/text.h"
#include "ui/characters/characters.h"
#include "ui/diagram/figure.h"
#include "ui/diagram/typesetting.h"

namespace sanban::ui {

QString stepText(const DiagramRequest& request, const Diagram& board, const LineEntry& entry) {
    if (entry.kind == Step::Kind::Move && entry.move.hasCell())
        return request.presentation->briefNotation(board, entry);
    return request.presentation->stepName(board, entry, request.record->tree[entry.node].step);
}

std::array<QString, 2> playersText(const DiagramRequest& request, const State& end) {
    const Presentation& presentation = *request.presentation;
    const Seats seats = end.turn().arranged(request.record->seats);
    std::array<QString, 2> players = printStyleOf(request).sideSigns;
    for (const Side side : bothSides) {
        const Seat& seat = seats[indexOf(side)];
        QString name =
            seat.isHuman() && seat.name.empty() ? presentation.sideName(side) : presentation.seatName(seat);
        if (const auto level = seat.playerId().level; level && seat.name.empty())
            name = DiagramText::tr("%1 (%2)").arg(characterOf(*level).name,
                                                  presentation.playerName(seat.player));
        players[indexOf(side)] += QChar::Nbsp + name;
    }
    return players;
}

QStringList detailsOf(const Record& record) {
    const QString round = infoOf(record, "round");
    QStringList details{infoOf(record, "title"), infoOf(record, "event"),
                        round.toInt() > 0 ? DiagramText::tr("Round %1").arg(round) : round,
                        infoOf(record, "place"), dayOf(record)};
    details.removeAll(QString());
    details.removeDuplicates();
    return details;
}

QString resultText(const DiagramRequest& request, const State& end) {
    const Outcome outcome = end.outcome();
    if (!outcome.isOver())
        return {};
    const auto winner = outcome.winner();
    QString result = winner ? DiagramText::tr("%1 wins").arg(request.presentation->sideName(*winner))
                            : DiagramText::tr("Draw");
    if (outcome.reason == reason::recorded)
        return result;
    return DiagramText::tr("%1 (%2)").arg(result, request.presentation->endingText(end));
}

QString rangeText(int firstMove, int lastMove) {
    if (firstMove < lastMove)
        return DiagramText::tr("Moves %1–%2").arg(firstMove).arg(lastMove);
    if (firstMove == lastMove)
        return DiagramText::tr("Move %1").arg(lastMove);
    return lastMove == 0 ? DiagramText::tr("Start position") : DiagramText::tr("After move %1").arg(lastMove);
}

QString notesText(const QStringList& notes) {
    QStringList whole;
    for (const QString& note : notes)
        whole << unbreakable(note);
    return whole.join("      ");
}

QString documentTitle(const DiagramRequest& request) {
    if (QString caption = request.options.caption.simplified(); !caption.isEmpty())
        return caption;
    QStringList items{request.presentation->title()};
    const Seats& seats = request.record->seats;
    if (request.options.showsNames && !seats[0].name.empty() && !seats[1].name.empty())
        items << nameOf(seats[0]) + " – " + nameOf(seats[1]);
    return items.join(itemSeparator);
}

} // namespace sanban::ui
