#include "core/library/game_list.h"

#include "core/library/search_text.h"

#include <algorithm>
#include <numeric>

namespace sanban {
namespace {

/// If a text has more than one game in this many, setting their bits takes longer than combining two sets.
constexpr std::size_t gamesPerSetHolder = 128;

/// Ids are given out in order, so a far larger one is damage, and must not become the size of an array.
std::size_t checkedId(qint64 id) {
    constexpr qint64 limit = 100'000'000;
    if (id <= 0 || id > limit)
        throw damagedLibrary();
    return id;
}

/// Whether a game with that result is wanted, if the player that was asked for held that side.
bool allows(const GameFilter& filter, Side side, Result result) {
    const auto winner = Outcome{result}.winner();
    switch (filter.ending) {
    case GameFilter::Ending::Any:
        return true;
    case GameFilter::Ending::FirstWins:
        return winner == Side::First;
    case GameFilter::Ending::SecondWins:
        return winner == Side::Second;
    case GameFilter::Ending::Draw:
        return result == Result::Draw;
    case GameFilter::Ending::PlayerWins:
        return winner == side;
    case GameFilter::Ending::PlayerLoses:
        return winner == opponent(side);
    }
    return false;
}

} // namespace

GameList::GameList(const Database& database) : m_texts(1) {
    Statement texts = database.prepare("SELECT id, text FROM texts ORDER BY id");
    for (texts.run(); texts.next();) {
        m_texts.resize(checkedId(texts.number(0)) + 1);
        m_texts.back() = {texts.text(1), folded(texts.text(1))};
    }

    Statement games =
        database.prepare("SELECT game, first, second, event, date, opening, source, id, result, "
                         "first_score, second_score, moves FROM games ORDER BY id");
    for (games.run(); games.next();) {
        m_entries.resize(checkedId(games.number(TextColumns)) + 1);
        Entry& entry = m_entries.back();
        for (int column = 0; column < TextColumns; ++column) {
            const qint64 text = games.number(column);
            if (text < 0 || text >= std::ssize(m_texts))
                throw damagedLibrary();
            entry.texts[column] = static_cast<int>(text);
        }
        const auto small = [&](int place) {
            return static_cast<std::int16_t>(games.number(TextColumns + place));
        };
        entry.result = static_cast<Result>(small(1) & 3);
        entry.score = {small(2), small(3)};
        entry.moveCount = small(4);
    }
    indexColumns();
}

void GameList::indexColumns() {
    const std::size_t manyGames = idLimit() / gamesPerSetHolder;
    for (std::size_t column = 0; column < m_holders.size(); ++column) {
        std::vector<std::vector<int>> byText(m_texts.size());
        for (int id = 0; id < std::ssize(m_entries); ++id) {
            if (has(id))
                byText[m_entries[id].texts[column]].push_back(id);
        }
        for (int text = 0; text < std::ssize(byText); ++text) {
            if (byText[text].empty())
                continue;
            Holders& holders = m_holders[column].emplace_back(Holders{text, std::move(byText[text])});
            if (holders.ids.size() <= manyGames)
                continue;
            GameSet set(idLimit());
            for (const int id : std::exchange(holders.ids, {}))
                set.insert(id);
            holders.set = std::move(set);
        }
    }
    m_byResult.fill(GameSet(idLimit()));
    for (std::size_t id = 0; id < m_entries.size(); ++id)
        m_byResult[static_cast<int>(m_entries[id].result)].insert(id);
}

GameRow GameList::row(int id) const {
    const Entry& entry = m_entries[id];
    const auto text = [&](TextColumn column) { return m_texts[entry.texts[column]].shown; };
    return {id,
            text(GameText),
            {text(FirstText), text(SecondText)},
            text(EventText),
            text(DateText),
            text(OpeningText),
            text(SourceText),
            entry.result,
            entry.score[0] < 0 ? std::nullopt
                               : std::optional(std::array<int, 2>{entry.score[0], entry.score[1]}),
            entry.moveCount};
}

GameSet GameList::gamesWhere(TextColumn column, const std::function<bool(const Text&)>& test) const {
    // Those that fail and those that pass. The side with less work is gathered.
    std::array<std::vector<const Holders*>, 2> sides;
    std::array<std::size_t, 2> work{};
    for (const Holders& holders : m_holders[column]) {
        const int side = test(m_texts[holders.text]) ? 1 : 0;
        sides[side].push_back(&holders);
        work[side] += holders.set ? idLimit() / gamesPerSetHolder : holders.ids.size();
    }
    const bool gathersFailures = work[0] < work[1];
    GameSet games(idLimit());
    for (const Holders* holders : sides[gathersFailures ? 0 : 1]) {
        if (holders->set)
            games |= *holders->set;
        for (const int id : holders->ids)
            games.insert(id);
    }
    if (gathersFailures)
        games.invert();
    return games;
}

GameSet GameList::matching(const GameFilter& filter) const {
    const auto holding = [](const QString& typed) {
        return [search = SearchText(typed)](const Text& text) { return search.matches(text.folded); };
    };
    GameSet matches(idLimit());
    for (const Holders& holders : m_holders[GameText]) {
        if (m_texts[holders.text].shown != filter.game)
            continue;
        matches = holders.set.value_or(matches);
        for (const int id : holders.ids)
            matches.insert(id);
    }
    if (!filter.event.isEmpty())
        matches &= gamesWhere(EventText, holding(filter.event));
    if (filter.firstYear != 0 || filter.lastYear != 0) {
        matches &= gamesWhere(DateText, [&](const Text& text) {
            const int year = QStringView(text.shown).left(4).toInt();
            return year != 0 && year >= filter.firstYear && (filter.lastYear == 0 || year <= filter.lastYear);
        });
    }
    if (const auto& openings = filter.openings)
        matches &= gamesWhere(OpeningText, [&](const Text& text) { return openings->contains(text.shown); });

    GameSet onEitherSide(idLimit());
    for (const Side side : bothSides) {
        if (filter.side && filter.side != side)
            continue;
        GameSet games(idLimit());
        for (std::size_t result = 0; result < m_byResult.size(); ++result) {
            if (allows(filter, side, static_cast<Result>(result)))
                games |= m_byResult[result];
        }
        if (!filter.player.isEmpty())
            games &= gamesWhere(side == Side::First ? FirstText : SecondText, holding(filter.player));
        onEitherSide |= games;
    }
    return matches &= onEitherSide;
}

std::vector<int> GameList::sorted(const QString& game, GameColumn column) const {
    std::vector<int> byText(m_texts.size());
    std::iota(byText.begin(), byText.end(), 0);
    std::ranges::sort(byText, {}, [this](int id) -> const QString& { return m_texts[id].folded; });
    std::vector<int> ranks(byText.size());
    for (int rank = 0; rank < std::ssize(byText); ++rank)
        ranks[byText[rank]] = rank;

    // A counting sort: the keys are small, and it keeps equal ones in the order of their ids.
    const GameSet isOfGame = matching({game});
    std::vector<std::pair<int, int>> keysAndIds;
    std::vector<int> starts;
    for (int id = 0; id < std::ssize(m_entries); ++id) {
        if (!isOfGame.contains(id))
            continue;
        const int key = keysAndIds.emplace_back(sortKeyOf(m_entries[id], column, ranks), id).first;
        starts.resize(std::max<std::size_t>(starts.size(), key + 1));
        ++starts[key];
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
    std::vector<int> ids(keysAndIds.size());
    for (const auto& [key, id] : keysAndIds)
        ids[starts[key]++] = id;
    return ids;
}

/// Never negative. Results run from unfinished games, through the second side's largest win, to the first's.
int GameList::sortKeyOf(const Entry& entry, GameColumn column, std::span<const int> ranks) {
    constexpr int level = 1000;
    switch (column) {
    case GameColumn::First:
        return ranks[entry.texts[FirstText]];
    case GameColumn::Second:
        return ranks[entry.texts[SecondText]];
    case GameColumn::Event:
        return ranks[entry.texts[EventText]];
    case GameColumn::Date:
        return ranks[entry.texts[DateText]];
    case GameColumn::Opening:
        return ranks[entry.texts[OpeningText]];
    case GameColumn::Moves:
        return std::max<int>(entry.moveCount, 0);
    case GameColumn::Result:
        break;
    }
    const int margin = std::clamp(std::abs(entry.score[0] - entry.score[1]), 1, level - 1);
    return std::array{0, level + margin, level - margin, level}[static_cast<int>(entry.result)];
}

} // namespace sanban
