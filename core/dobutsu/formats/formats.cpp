#include "core/dobutsu/formats/formats.h"

#include "core/dobutsu/formats/kif.h"

namespace sanban::dobutsu {
namespace {

template <Notation notation>
QByteArray writeCp932(const Record& record, const Game& /*game*/, const Monitor& monitor) {
    return encodeText(kif::write(record, notation, monitor), encoding::cp932);
}

QByteArray writeKifu(const Record& record, const Game& /*game*/, const Monitor& monitor) {
    return "#KIF version=2.0 encoding=UTF-8\n" + kif::write(record, Notation::Kif, monitor).toUtf8();
}

QByteArray writeOwnNotation(const Record& record, const Game& /*game*/, const Monitor& monitor) {
    return kif::write(record, Notation::Own, monitor).toUtf8();
}

} // namespace

// The first entry for KIF reads what the three after it write, too.
std::vector<Format> formatsOf(const Definition&) {
    constexpr Holds tree{.start = true, .variations = true};
    return {usiFormat(),
            sfenFormat(),
            {.name = [] { return RecordText::tr("KIF in Shift_JIS"); },
             .extensions = {"kif"},
             .game = gameId,
             .fit = kif::fit,
             .read = kif::read,
             .holds = tree,
             .encoding = encoding::cp932,
             .writeTree = writeCp932<Notation::Kif>,
             .declaredEncoding = kif::declaredEncoding},
            {.name = [] { return RecordText::tr("KIF in UTF-8"); },
             .extensions = {"kifu"},
             .game = gameId,
             .holds = tree,
             .writeTree = writeKifu},
            {.name = [] { return RecordText::tr("KI2 in Shift_JIS"); },
             .extensions = {"ki2"},
             .game = gameId,
             .holds = tree,
             .encoding = encoding::cp932,
             .writeTree = writeCp932<Notation::Ki2>},
            {.name = [] { return RecordText::tr("Dobutsu notation"); },
             .extensions = {"dobutsu"},
             .game = gameId,
             .holds = tree,
             .writeTree = writeOwnNotation},
            tanakaFormat()};
}

} // namespace sanban::dobutsu
