#pragma once

#include "core/game/record.h"

namespace sanban {

/// Whether two records start from the same position of the same game, so that they can be merged.
bool canMerge(const Record& ours, const Record& theirs);

/// A three-way merge: adds to `ours` what changed from `base` to `theirs`. All three must pass canMerge.
///
/// Nobody's work is lost. A line of text that both changed is there in both versions, and a variation that
/// only they deleted stays. Play moves to their head only if it did not move in `ours`. Our node ids stay
/// valid.
void mergeChanges(Record& ours, const Record& base, const Record& theirs);

} // namespace sanban
