#include "core/library/book.h"

#include "core/record/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sanban {

std::optional<BookSource> BookSource::of(const Record& record) {
    const QJsonObject json = QJsonDocument::fromJson(infoOf(record, infoKey).toUtf8()).object();
    if (json.isEmpty())
        return std::nullopt;
    BookSource source{json[u"repertoire"].toString(), json[u"own"].toBool()};
    source.title = json[u"title"].toString();
    GameFilter& filter = source.filter;
    filter.game = QString::fromStdString(record.game);
    if (json.contains(u"collection"))
        filter.collection = json[u"collection"].toString();
    filter.player = json[u"player"].toString();
    filter.event = json[u"event"].toString();
    filter.setYears(json[u"years"].toString());
    filter.ending = GameFilter::endingNamed(json[u"result"].toString()).value_or(GameFilter::Ending::Any);
    if (json.contains(u"openings"))
        filter.openings = json[u"openings"].toVariant().toStringList();
    return source;
}

void BookSource::storeIn(Record& record) const {
    QJsonObject json{{"repertoire", repertoire}};
    if (repertoire.isEmpty()) {
        json = {{"own", isOwnGames},
                {"player", filter.player},
                {"event", filter.event},
                {"years", filter.years()},
                {"result", GameFilter::endingIds()[static_cast<int>(filter.ending)]}};
        if (filter.collection)
            json["collection"] = *filter.collection;
        if (filter.openings)
            json["openings"] = QJsonArray::fromStringList(*filter.openings);
    }
    json["title"] = title;
    record.info[infoKey] = QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
}

std::optional<Move> bookMove(Library& library, GameFilter filter, const Options& options, const State& state,
                             Random& random) {
    filter.side = filter.player.isEmpty() ? std::nullopt : std::optional(state.sideToMove());
    std::optional<Move> chosen;
    int games = 0;
    for (const Exploration::Line& line : library.explore(filter, options, state).lines) {
        if (state.refusal(line.move))
            continue;
        games += line.results.games();
        if (random.below(games) < line.results.games())
            chosen = line.move;
    }
    return chosen;
}

} // namespace sanban
