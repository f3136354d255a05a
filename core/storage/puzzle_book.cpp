#include "core/storage/puzzle_book.h"

#include "core/game/replay.h"
#include "core/record/files.h"
#include "core/record/sanban_format.h"

#include <QCryptographicHash>

namespace sanban {

std::vector<Puzzle> PuzzleBook::puzzles(QStringList& troubles) const {
    std::vector<Puzzle> puzzles = readList(m_game, m_shippedFile);
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.sanban"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        try {
            puzzles.push_back(inFile(file.filePath(),
                                     [&] { return puzzleOf(readSanbanFile(file.filePath(), m_catalog)); }));
        } catch (const RecordError& error) {
            troubles += error.message();
        }
    }
    return puzzles;
}

void PuzzleBook::addBlunders(const Record& record) const {
    const Seats seats = seatsBySide(m_game, record);
    for (const NodeId node : record.tree.mainLine()) {
        const auto& review = record.tree[node].review;
        if (!review || review->grade != Grade::Blunder || !seats[indexOf(review->mover)].isHuman())
            continue;
        // The opponent in an imported game is a stranger, whose blunders are not this person's to mend.
        if (record.wasImported && seats[indexOf(review->mover)].profile.empty())
            continue;
        const Record blunder = blunderOf(m_game, record, node);
        const QString file = m_folder + '/' + keyOf(puzzleOf(blunder)) + ".sanban";
        if (!QFile::exists(file)) {
            QDir().mkpath(m_folder);
            inFile(file, [&] { writeBytes(file, writeSanban(blunder)); });
        }
    }
}

std::vector<Puzzle> PuzzleBook::readList(const Game& game, const QString& file) {
    return QFile::exists(file) ? Puzzle::parseList(game, readBytes(file).toStdString())
                               : std::vector<Puzzle>();
}

QString PuzzleBook::keyOf(const Puzzle& puzzle) {
    constexpr int bytesKept = 8;
    const QByteArray text = QByteArray::fromStdString(puzzle.board + ' ' + puzzle.blunder);
    return QString::fromLatin1(
        QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(bytesKept).toHex());
}

Puzzle PuzzleBook::puzzleOf(const Record& blunder) const {
    const auto line = blunder.tree.mainLine();
    if (blunder.game != m_game.id() || line.size() < 2 || blunder.tree[line[1]].step.kind != Step::Kind::Move)
        throw Error(reason::badPuzzle);
    const GameTree::Node& node = blunder.tree[line[1]];
    Puzzle puzzle{m_game.completeOptions(blunder.options),
                  m_game.start(blunder.options, blunder.start)->text(), node.step.text};
    if (node.review)
        puzzle.line = {node.review->best};
    return puzzle;
}

} // namespace sanban
