#include "core/dobutsu/table/table.h"

#include "core/dobutsu/table/numbering.h"
#include "core/dobutsu/table/short_search.h"

namespace sanban::dobutsu {

std::optional<Step> Table::bestStep(Layout layout) const {
    const Bitboards bitboards = layout.bitboards();
    if (winsAtOnce(layout, bitboards))
        return std::nullopt;
    if (const auto step = stepThatWinsInThree(layout, bitboards))
        return step;
    const bool isMirrored = numbering::isStoredMirrored(layout);
    if (const auto step = storedStep(isMirrored ? layout.mirrored() : layout))
        return isMirrored ? step->mirrored() : step;
    return stepThatLasts(layout, bitboards);
}

/// None if every move loses within the searched plies.
std::optional<Step> Table::storedStep(Layout layout) const {
    const Bitboards bitboards = layout.bitboards();
    const Answers answers = m_contents.answersOf(numbering::sliceOf(layout));
    const std::uint64_t key = numbering::keyOf(layout);
    policy::Ranking ranking(m_contents.weights, layout, bitboards);
    for (int rank = 0; !ranking.isEmpty(); ++rank, ranking.pop()) {
        const auto [step, lead] = ranking.front();
        if ((!lead || answers.isYes({key, rank, *lead})) && !winsWithinThree(after(layout, bitboards, step)))
            return step;
    }
    return std::nullopt;
}

} // namespace sanban::dobutsu
