#include "core/record/format.h"

#include "core/record/game_title.h"
#include "core/record/text.h"

namespace sanban {
namespace {

/// Text between games. A number alone, as before each game of a GGF archive, says nothing. Titles that
/// only number a game are left to `keepTitles`.
void noteGap(QStringView gap, qsizetype firstLine, Reading& reading) {
    for (Lines lines(gap, firstLine); lines.next();) {
        const QStringView line = lines.text();
        if (hasWords(line) && narrowed(line).toUInt() == 0 && !onlyNumbersAGame(line))
            reading.leaveUnread(line, lines.number());
    }
}

/// This follows the reading of the game, so that a round which the game itself states comes first.
void keepTitles(QStringView gap, qsizetype firstLine, Reading& reading) {
    for (Lines lines(gap, firstLine); lines.next();) {
        if (onlyNumbersAGame(lines.text()))
            keepAsRound(lines.text(), lines.number(), reading);
    }
}

} // namespace

void startGame(std::vector<Span>& spans, const Span& next) {
    if (!spans.empty())
        spans.back().end = next.begin;
    spans.push_back(next);
    limit::checkGames(spans.size());
}

Games gamesIn(const QString& text, std::vector<Span> spans, SpanReader read) {
    const int count = static_cast<int>(spans.size());
    return {.count = count,
            .fill = [text, spans = std::move(spans), read = std::move(read)](int index, Reading& reading) {
                const QStringView all(text);
                const Span& span = spans[index];
                const QStringView before = all.first(span.begin).sliced(index > 0 ? spans[index - 1].end : 0);
                const QStringView game = all.sliced(span.begin, span.end - span.begin);
                const qsizetype lineBefore = span.line - before.count(u'\n');
                noteGap(before, lineBefore, reading);
                read(game, span.line, reading);
                keepTitles(before, lineBefore, reading);
                if (index + 1 == spans.size() && span.end < all.size()) {
                    const qsizetype lineAfter = span.line + game.count(u'\n');
                    noteGap(all.sliced(span.end), lineAfter, reading);
                    keepTitles(all.sliced(span.end), lineAfter, reading);
                }
            }};
}

bool hasExtension(const Source& source, QStringView extension) {
    return source.path.endsWith(u'.' + extension.toString(), Qt::CaseInsensitive);
}

} // namespace sanban
