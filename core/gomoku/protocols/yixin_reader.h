#pragma once

#include "core/protocol/dialect.h"

namespace sanban::gomoku {

/// Gathers the detailed INFO lines of Yixin's extension, which tell of one variation in several lines, from
/// `INFO PV n` to `INFO PV DONE`.
class YixinReader {
public:
    /// The question must outlive the reader.
    explicit YixinReader(const Dialect::Question& question);

    /// Returns the variation that this line completes, if it does.
    std::optional<Dialect::Variation> read(const QString& line);

private:
    Score score() const;
    QStringList movesOf(const QStringList& points) const;

    const State& m_state;
    int m_size;
    int m_scorePerLogit;
    QHash<QString, QStringList> m_fields;
};

} // namespace sanban::gomoku
