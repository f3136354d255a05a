#include "core/record/brackets.h"

#include "core/record/text.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr std::u16string_view openers = u"([{【「";
constexpr std::u16string_view closers = u")]}】」";

} // namespace

bool opensBracket(QChar letter) {
    return openers.find(narrowed(letter)) != std::u16string_view::npos;
}

bool closesBracket(QChar letter) {
    return closers.find(narrowed(letter)) != std::u16string_view::npos;
}

qsizetype bracketedLength(QStringView text) {
    constexpr qsizetype longest = 400;
    if (text.isEmpty() || !opensBracket(text.front()))
        return 0;
    const std::size_t kind = openers.find(narrowed(text.front()));
    int depth = 0;
    for (qsizetype at = 0; at < std::min(text.size(), longest); ++at) {
        if (narrowed(text[at]) == openers[kind])
            ++depth;
        else if (narrowed(text[at]) == closers[kind] && --depth == 0)
            return at + 1;
    }
    return 0;
}

} // namespace sanban
