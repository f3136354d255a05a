#include "core/record/collection.h"

#include "core/game/replay.h"
#include "core/record/files.h"
#include "core/record/text.h"

namespace sanban {
namespace {

std::optional<RecordError> failureOf(const Games& games, int index, Reading& reading) {
    try {
        if (games.fill)
            games.fill(index, reading);
        else
            reading.record = games.load(index);
    } catch (const RecordError& error) {
        return error;
    } catch (const Error& error) {
        return RecordError(error);
    }
    return std::nullopt;
}

} // namespace

LoadedGame Collection::read(int index, const Monitor& monitor) const {
    Reading reading;
    reading.monitor = monitor;
    reading.assumedEncoding = m_games.assumedEncoding;
    const auto failure = failureOf(m_games, index, reading);
    inFile(m_name, [&] { monitor.report(1); });
    LoadedGame game{std::move(reading.record), m_games.warnings + reading.warnings(),
                    reading.assumedEncoding};
    if (!failure)
        return game;
    const RecordError error =
        failure->at(RecordText::tr("game %1").arg(index + 1)).at(QDir::toNativeSeparators(m_name));
    game.fault = Fault{error, failure->message(), reading.badMove};
    if (reading.badMove)
        game.record.current = reading.badMove->parent;
    else
        game.record = {.seats = game.record.seats, .info = game.record.info};
    return game;
}

Record Collection::load(int index) const {
    LoadedGame game = read(index);
    if (game.fault)
        throw RecordError(game.fault->error);
    return std::move(game.record);
}

Summary Collection::summary(int index) const {
    const LoadedGame game = read(index);
    const Record& record = game.record;
    if (!game.fault)
        return summaryOf(record);
    return {.names = {nameOf(record.seats[0]), nameOf(record.seats[1])},
            .date = infoOf(record, "date"),
            .event = infoOf(record, "event"),
            .error = game.fault->error.message(),
            .cause = game.fault->cause};
}

Summary Collection::summaryOf(const Record& record) const {
    const auto state = stateAt(m_catalog->game(record.game), record, record.tree.mainLine().back());
    const Seats seats = state->turn().arranged(record.seats);
    return {record.game,
            {nameOf(seats[0]), nameOf(seats[1])},
            infoOf(record, "date"),
            infoOf(record, "event"),
            state->outcome(),
            state->notes().score,
            static_cast<int>(mainMoves(record).size())};
}

} // namespace sanban
