#pragma once

#include "core/coach/puzzle.h"

#include <QStringList>

namespace sanban {

/// One game's puzzles: those that ship with the program, and then the person's own blunders, each of which is
/// a `.sanban` file. Its calls read and write, so the window makes them through GameStore::run.
class PuzzleBook {
public:
    /// A game need not have a shipped list.
    PuzzleBook(const Game& game, Catalog catalog, QString shippedFile, QString folder)
        : m_game(game), m_catalog(std::move(catalog)), m_shippedFile(std::move(shippedFile)),
          m_folder(std::move(folder)) {}

    /// A file that cannot be read is left as it is, and told of in `troubles`.
    std::vector<Puzzle> puzzles(QStringList& troubles) const;
    /// Adds the reviewed blunders that people made on the main line. Throws RecordError.
    void addBlunders(const Record& record) const;

    /// A shipped list, which is empty if there is no such file. Throws Error or RecordError.
    static std::vector<Puzzle> readList(const Game& game, const QString& file);
    /// A name that stays the same for as long as the puzzle does.
    static QString keyOf(const Puzzle& puzzle);

private:
    Puzzle puzzleOf(const Record& blunder) const;

    const Game& m_game;
    Catalog m_catalog;
    QString m_shippedFile;
    QString m_folder;
};

} // namespace sanban
