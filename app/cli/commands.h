#pragma once

#include "app/cli/invocation.h"

namespace sanban::cli {

ExitStatus runPlay(Invocation& invocation);
ExitStatus runHost(Invocation& invocation);
ExitStatus runJoin(Invocation& invocation);
ExitStatus runInspect(Invocation& invocation);
ExitStatus runBest(Invocation& invocation);
ExitStatus runSolve(Invocation& invocation);
ExitStatus runPerft(Invocation& invocation);
ExitStatus runEngine(Invocation& invocation);
ExitStatus runShow(Invocation& invocation);
ExitStatus runConvert(Invocation& invocation);
ExitStatus runReview(Invocation& invocation);
ExitStatus runMatch(Invocation& invocation);
ExitStatus runBench(Invocation& invocation);
ExitStatus runPrepare(Invocation& invocation);
ExitStatus runLessons(Invocation& invocation);
ExitStatus runPuzzles(Invocation& invocation);
ExitStatus runLibraryAdd(Invocation& invocation);
ExitStatus runLibraryFind(Invocation& invocation);
ExitStatus runLibraryExport(Invocation& invocation);
ExitStatus runLibraryList(Invocation& invocation);
ExitStatus runLibraryRename(Invocation& invocation);
ExitStatus runLibraryRemove(Invocation& invocation);
ExitStatus runExplore(Invocation& invocation);

/// Makes the data that the game's engine lacks, with progress on standard error. Returns its file, if it has
/// one.
std::optional<std::filesystem::path> prepareEngine(const Game& game);

} // namespace sanban::cli
