#include "core/search/budget.h"

namespace sanban {

void Budget::liftNodeLimit() {
    m_limits.nodes = 0;
    m_spent = false;
    check();
}

void Budget::check() {
    m_spent = m_spent || (m_stop != nullptr && *m_stop) ||
              (m_limits.nodes > 0 && m_nodes >= m_limits.nodes) ||
              (m_limits.time.count() > 0 && std::chrono::steady_clock::now() - m_start >= m_limits.time);
}

} // namespace sanban
