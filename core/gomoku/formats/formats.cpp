#include "core/gomoku/formats/formats.h"

#include "core/gomoku/formats/readers.h"

#include <QRegularExpression>

namespace sanban::gomoku {
namespace {

bool headMatches(const Source& source, const QRegularExpression& pattern) {
    constexpr qsizetype headLength = 2000;
    return source.text.left(headLength).contains(pattern);
}

/// Each line is `NUMBER=[black,white,result,moves,...]`.
Fit fitBdt(const Source& source) {
    static const QRegularExpression game(R"(^[\d,]+=\[[^\n]*,[^\n]*,)", QRegularExpression::MultilineOption);
    return headMatches(source, game) || hasExtension(source, u"bdt") ? Fit::Titled : Fit::None;
}

/// The format of China's computer games contests, as in `{[C5][black][white]...;B(H,8);W(I,9)}`.
Fit fitC5(const Source& source) {
    static const QRegularExpression game(R"(^\s*\{\s*\[C5\])", QRegularExpression::MultilineOption |
                                                                   QRegularExpression::CaseInsensitiveOption);
    return headMatches(source, game) ? Fit::Titled : Fit::None;
}

Fit fitPdb(const Source& source) {
    return hasExtension(source, u"pdb") ? Fit::Titled : Fit::None;
}

} // namespace

std::vector<Format> formatsOf(const Definition&) {
    const auto refused = [](decltype(Format::fit) fit, decltype(Format::read) refusal) {
        return Format{.game = gameId, .fit = fit, .read = refusal};
    };
    // The refusals come first, since any of them may have a title that a list of moves would have.
    return {
        refused(
            fitBdt,
            [](const Source&, const Catalog&) -> Games { throw notRead(RecordText::tr("a .bdt database")); }),
        refused(
            fitPdb,
            [](const Source&, const Catalog&) -> Games { throw notRead(RecordText::tr("a .pdb database")); }),
        refused(fitC5,
                [](const Source&, const Catalog&) -> Games { throw notRead(RecordText::tr("a C5 record")); }),
        moveListFormat(),
        sgfFormat(),
        piskvorkFormat(),
        renLibFormat(),
        renjuNetFormat(),
        playOkFormat(),
        posFormat(),
        yixinFormat()};
}

} // namespace sanban::gomoku
