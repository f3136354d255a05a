#pragma once

#include "core/coach/comparison.h"
#include "core/coach/parallel_review.h"
#include "core/record/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <ctime>

namespace sanban::benchmark {

inline double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Keeps the coach's searches in files, so that reasons can be tuned without searching again.
class ComparisonCache {
public:
    struct Entry {
        Comparison comparison;
        double seconds = 0; ///< The CPU time that the searches took when they were made.
    };

    /// With no folder, it keeps nothing.
    ComparisonCache(const Game& game, QString folder) : m_game(game), m_folder(std::move(folder)) {
        if (!m_folder.isEmpty())
            QDir().mkpath(m_folder);
    }

    /// `line` is the position line that leads to the move.
    Entry compare(const Options& options, const std::string& line, const RecordedMove& move,
                  int effort) const {
        std::string key = line + ' ' + move.state->moveText(move.move) + ' ' + std::to_string(effort);
        for (const auto& [name, value] : options)
            key += ' ' + value;
        const QByteArray hash =
            QCryptographicHash::hash(QByteArray::fromStdString(key), QCryptographicHash::Sha1);
        const QString path = m_folder + '/' + m_game.id().data() + '-' + hash.toHex();
        if (!m_folder.isEmpty() && QFile::exists(path)) {
            const QJsonArray stored = QJsonDocument::fromJson(readBytes(path)).array();
            return {{rankedOf(stored[1]), rankedOf(stored[2]),
                     stored.size() > 3 ? std::optional(rankedOf(stored[3])) : std::nullopt, effort},
                    stored[0].toDouble()};
        }
        const double start = cpuSeconds();
        const Comparison made = sanban::compare(m_game, *move.state, move.move, effort);
        const double seconds = cpuSeconds() - start;
        QJsonArray stored{seconds, jsonOf(made.best), jsonOf(made.played)};
        if (made.runnerUp)
            stored.append(jsonOf(*made.runnerUp));
        if (QFile file(path); !m_folder.isEmpty() && file.open(QIODevice::WriteOnly))
            file.write(QJsonDocument(stored).toJson(QJsonDocument::Compact));
        return {made, seconds};
    }

private:
    /// The score's four members, and then the two cells of each move.
    static QJsonArray jsonOf(const RankedMove& ranked) {
        const auto optional = [](std::optional<int> number) {
            return number ? QJsonValue(*number) : QJsonValue();
        };
        const Score& score = ranked.score;
        QJsonArray numbers{score.value, static_cast<int>(score.verdict), optional(score.plies),
                           optional(score.margin)};
        for (const Move move : ranked.line.empty() ? std::vector{ranked.move} : ranked.line)
            numbers << move.from << move.to;
        return numbers;
    }

    static RankedMove rankedOf(const QJsonValue& stored) {
        const QJsonArray numbers = stored.toArray();
        const auto optional = [&](int at) {
            return numbers[at].isNull() ? std::nullopt : std::optional(numbers[at].toInt());
        };
        RankedMove ranked{.score = {numbers[0].toInt(), static_cast<Verdict>(numbers[1].toInt()), optional(2),
                                    optional(3)}};
        for (int at = 4; at + 1 < numbers.size(); at += 2)
            ranked.line.push_back({numbers[at].toInt(), numbers[at + 1].toInt()});
        ranked.move = ranked.line.at(0);
        return ranked;
    }

    const Game& m_game;
    QString m_folder;
};

} // namespace sanban::benchmark
