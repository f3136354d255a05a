#pragma once

#include "core/game/named_opening.h"
#include "core/game/record.h"
#include "core/library/position_hasher.h"

#include <unordered_map>

namespace sanban {

/// One game's named openings under one set of options, found by position.
class OpeningNames {
public:
    OpeningNames(const NamedOpenings& source, const Game& game, Options options);

    const std::vector<NamedOpening>& all() const { return m_openings; }
    /// Of the position with that PositionHasher key.
    std::optional<Reason> nameAt(std::uint64_t key) const;
    std::optional<Reason> nameOf(const QString& id) const;
    /// The last name that the way to a node passes.
    std::optional<Reason> nameOnTheWay(const Record& record, NodeId node) const;
    /// The ids of the openings whose names match, on screen or in English, and of their variations. A whole
    /// name matches only itself.
    QStringList idsMatching(const QString& typed) const;

private:
    const Game* m_game;
    std::vector<NamedOpening> m_openings;
    std::unordered_map<std::uint64_t, Reason> m_names;
};

} // namespace sanban
