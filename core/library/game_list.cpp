#include "core/library/game_list.h"

#include "core/library/search_text.h"

#include <algorithm>
#include <numeric>

namespace sanban {
namespace {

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
    if (filter.side && filter.side != side)
        return false;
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

    std::vector<std::array<bool, TextColumns>> isUsed(m_texts.size());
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
            if (!std::exchange(isUsed[text][column], true))
                m_textsInColumn[column].push_back(entry.texts[column]);
        }
        const auto small = [&](int place) {
            return static_cast<std::int16_t>(games.number(TextColumns + place));
        };
        entry.result = static_cast<Result>(small(1) & 3);
        entry.score = {small(2), small(3)};
        entry.moveCount = small(4);
    }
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

template <class Test>
std::vector<char> GameList::textsWhere(std::initializer_list<TextColumn> columns, const Test& test) const {
    std::vector<char> passes(m_texts.size());
    for (const TextColumn column : columns) {
        for (const int id : m_textsInColumn[column])
            passes[id] = static_cast<char>(test(m_texts[id]));
    }
    return passes;
}

std::vector<bool> GameList::matching(const GameFilter& filter) const {
    const auto holding = [](const QString& typed) {
        return [search = SearchText(typed)](const Text& text) { return search.matches(text.folded); };
    };
    const auto games = textsWhere({GameText}, [&](const Text& text) { return text.shown == filter.game; });
    const auto players = textsWhere({FirstText, SecondText}, holding(filter.player));
    const auto events = textsWhere({EventText}, holding(filter.event));
    const auto dates = textsWhere({DateText}, [&](const Text& text) {
        const int year = QStringView(text.shown).left(4).toInt();
        return year >= filter.firstYear && (filter.lastYear == 0 || (year != 0 && year <= filter.lastYear));
    });
    const auto openings = textsWhere({OpeningText}, [&](const Text& text) {
        return !filter.openings || filter.openings->contains(text.shown);
    });
    std::array<std::array<char, 2>, 4> sidesByResult{};
    for (int result = 0; result < std::ssize(sidesByResult); ++result) {
        for (const Side side : bothSides)
            sidesByResult[result][indexOf(side)] =
                static_cast<char>(allows(filter, side, static_cast<Result>(result)));
    }

    std::vector<bool> matches(m_entries.size());
    for (std::size_t id = 0; id < m_entries.size(); ++id) {
        const auto& texts = m_entries[id].texts;
        const auto& sides = sidesByResult[static_cast<int>(m_entries[id].result)];
        // Bitwise, because branches that cannot be predicted would take most of the time.
        if ((games[texts[GameText]] & events[texts[EventText]] & dates[texts[DateText]] &
             openings[texts[OpeningText]] &
             ((players[texts[FirstText]] & sides[0]) | (players[texts[SecondText]] & sides[1]))) != 0)
            matches[id] = true;
    }
    return matches;
}

std::vector<int> GameList::sorted(const QString& game, GameColumn column) const {
    std::vector<int> byText(m_texts.size());
    std::iota(byText.begin(), byText.end(), 0);
    std::ranges::sort(byText, {}, [this](int id) -> const QString& { return m_texts[id].folded; });
    std::vector<int> ranks(byText.size());
    for (int rank = 0; rank < std::ssize(byText); ++rank)
        ranks[byText[rank]] = rank;

    // A counting sort: the keys are small, and it keeps equal ones in the order of their ids.
    const std::vector<bool> isOfGame = matching({game});
    std::vector<std::pair<int, int>> keysAndIds;
    std::vector<int> starts;
    for (int id = 0; id < std::ssize(m_entries); ++id) {
        if (!isOfGame[id])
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
