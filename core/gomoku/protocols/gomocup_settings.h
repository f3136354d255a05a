#pragma once

#include "core/gomoku/rules.h"
#include "core/search/search.h"

#include <limits>
#include <map>

namespace sanban::gomoku {

/// What a manager has told the engine with INFO.
class GomocupSettings {
public:
    explicit GomocupSettings(int threads) { m_values["thread_num"] = threads; }

    bool knows(const std::string& key) const { return m_values.contains(key); }
    void set(const std::string& key, std::int64_t value) { m_values[key] = value; }
    /// The manager has used Yixin's extension, in which rule 2 is renju.
    void noteExtension() { m_isExtended = true; }
    bool isExtended() const { return m_isExtended; }

    /// Throws std::runtime_error for a rule that Sanban lacks.
    Rules rules(int size) const;
    /// For one move.
    Limits limits() const;
    bool showsDetails() const { return (m_values.at("show_detail") & 2) != 0; }
    bool showsMessages() const { return (m_values.at("show_detail") & 1) != 0; }

private:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    std::chrono::milliseconds timeForMove() const;
    std::size_t tableBytes() const;

    std::map<std::string, std::int64_t> m_values{{"timeout_turn", 1000},
                                                 {"timeout_match", unlimited},
                                                 {"time_left", unlimited},
                                                 {"max_memory", 0},
                                                 {"rule", 0},
                                                 {"hash_size", 0},
                                                 {"max_depth", 0},
                                                 {"max_node", 0},
                                                 {"show_detail", 0}};
    bool m_isExtended = false;
};

} // namespace sanban::gomoku
