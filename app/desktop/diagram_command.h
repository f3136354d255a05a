#pragma once

namespace sanban {

/// Whether the arguments are those of `sanban diagram`. Alone, that word may still name a record to open.
bool isDiagramCommand(int argc, char** argv);

/// Draws a record into a file, with no display. Returns the exit status.
int runDiagramCommand(int argc, char** argv);

} // namespace sanban
