#pragma once

#include "core/record/sgf.h"

/// SGF for games in which black and white stones are placed on a square board.
namespace sanban::sgf {

/// Properties, and their keys in Record::info.
inline constexpr std::array<std::pair<const char*, const char*>, 6> infoKeys{
    {{"DT", "date"}, {"EV", "event"}, {"PC", "place"}, {"RO", "round"}, {"GN", "title"}, {"SO", "source"}}};

/// `empty` is the letter for an empty cell in the game's position text. Throws RecordError or Error.
void readGame(const Tree& tree, const Game& game, char empty, Reading& reading);

/// `header` is the root's properties that name the game and its rules.
QByteArray writeGame(const Record& record, const Game& game, const QString& header, const Monitor& monitor);

/// The key in Record::info for a result that says more than the game's outcome does, such as `B+F`.
inline constexpr const char* resultKey = "result";

/// The result that the file states.
std::optional<Step> statedResult(const Tree& tree);
/// An outcome as `RE` writes it.
QString resultText(const Outcome& outcome);
/// Whether a value of `RE` names the winner that the outcome has, or like it names none.
bool agrees(const QString& result, const Outcome& outcome);

/// The error for a `GM` that the reader does not expect.
RecordError otherGame(const QString& type);

} // namespace sanban::sgf
