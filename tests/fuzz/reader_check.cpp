#include "tests/fuzz/reader_check.h"

#include "app/games.h"
#include "core/dobutsu/formats/formats.h"
#include "core/game/replay.h"
#include "core/gomoku/formats/formats.h"
#include "core/othello/formats/formats.h"
#include "core/record/losses.h"
#include "core/record/record_io.h"

namespace sanban {
namespace {

/// Beside `.sanban`, which is always there.
RecordIo onlyReader(std::string_view reader, const Catalog& catalog) {
    std::vector<Format> chosen;
    forEachGame([&](auto definition) {
        for (const Format& format : formatsOf(definition)) {
            if (!format.extensions.isEmpty() &&
                std::string(format.game) + '-' + format.extensions.front().toStdString() == reader)
                chosen.push_back(format);
        }
    });
    if (chosen.empty() && reader != "sanban")
        throw std::logic_error("There is no such reader.");
    return RecordIo(catalog, chosen);
}

void checkRecord(const Record& record, const RecordIo& io) {
    try {
        stateAt(io.catalog().game(record.game), record, record.tree.preorder().back());
        const Record copy = io.readBytes(io.bytesOf(record, "sanban"))->load(0);
        if (!lossesOf(record, copy, io.catalog().game(record.game)).isEmpty())
            throw std::logic_error("Our own format lost something.");
    } catch (const std::runtime_error& error) {
        throw std::logic_error(error.what());
    }
    for (const FormatInfo& format : io.writableFormats(record.game)) {
        QByteArray bytes;
        try {
            bytes =
                format.extensions.front() == "sanban" ? bytes : io.bytesOf(record, format.extensions.front());
        } catch (const RecordError&) {
            continue; // A format may refuse a start position.
        }
        try {
            if (!bytes.isEmpty())
                io.losses(record, format.extensions.front());
        } catch (const RecordError& error) {
            throw std::logic_error(error.what() + ('\n' + bytes.toStdString()));
        }
    }
}

} // namespace

int checkReader(std::string_view reader, std::string_view bytes) {
    constexpr int mostGames = 8;
    static const RecordIo everyFormat = makeRecordIo(makeCatalog({}));
    std::shared_ptr<const Collection> games;
    try {
        games = onlyReader(reader, everyFormat.catalog())
                    .readBytes(QByteArray(bytes.data(), static_cast<qsizetype>(bytes.size())));
    } catch (const RecordError&) {
        return 0;
    }
    int loaded = 0;
    for (int index = 0; index < std::min(games->size(), mostGames); ++index) {
        // The moves before a bad one are offered to the person, so they must be as sound as a whole game.
        const LoadedGame game = games->read(index);
        if (!game.fault || game.fault->move)
            checkRecord(game.record, everyFormat);
        loaded += games->summary(index).error.isEmpty() ? 1 : 0;
    }
    return loaded;
}

} // namespace sanban
