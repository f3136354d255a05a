#include "core/library/opening_names.h"

#include "core/game/replay.h"
#include "core/library/search_text.h"
#include "core/support/words.h"

#include <algorithm>

namespace sanban {

OpeningNames::OpeningNames(const NamedOpenings& source, const Game& game, Options options) : m_game(&game) {
    options.erase(openingOption);
    if (source)
        m_openings = source(game.id(), game.completeOptions(options));
    PositionHasher hasher(game, options);
    for (const NamedOpening& opening : m_openings)
        m_names[hasher.keyOf(*parsePositionLine(game, options, "startpos moves " + opening.moves)).hash] =
            opening.name;
}

std::optional<Reason> OpeningNames::nameAt(std::uint64_t key) const {
    const auto found = m_names.find(key);
    return found == m_names.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Reason> OpeningNames::nameOf(const QString& id) const {
    const auto found = std::ranges::find_if(
        m_openings, [&](const NamedOpening& opening) { return id == opening.name.id(); });
    return found == m_openings.end() ? std::nullopt : std::optional(found->name);
}

std::optional<Reason> OpeningNames::nameOnTheWay(const Record& record, NodeId node) const {
    PositionHasher hasher(*m_game, record.options);
    auto state = m_game->start(record.options, record.start);
    std::optional<Reason> last;
    for (const NodeId id : record.tree.pathTo(node)) {
        if (id != GameTree::root)
            applyStep(state, record.tree[id].step, *m_game, record.options);
        if (const auto name = nameAt(hasher.keyOf(*state).hash))
            last = name;
    }
    return last;
}

QStringList OpeningNames::idsMatching(const QString& typed) const {
    const SearchText search(typed);
    const QString whole = folded(typed);
    std::vector<std::string> exact;
    std::vector<std::string> partial;
    for (const NamedOpening& opening : m_openings) {
        for (const QString& name : {folded(wordsOf(opening.name)), folded(opening.name.words())}) {
            if (search.matches(name))
                (name == whole ? exact : partial).push_back(opening.moves + ' ');
        }
    }
    QStringList ids;
    for (const NamedOpening& opening : m_openings) {
        const auto leadsHere = [&](const std::string& line) {
            return (opening.moves + ' ').starts_with(line);
        };
        if (std::ranges::any_of(exact.empty() ? partial : exact, leadsHere))
            ids += opening.name.id();
    }
    return ids;
}

} // namespace sanban
