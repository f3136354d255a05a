#include "ui/study/score_text.h"

#include "core/coach/judge.h"
#include "core/search/score.h"

#include <QCoreApplication>

namespace sanban::ui {
namespace {

struct ScoreText {
    Q_DECLARE_TR_FUNCTIONS(ScoreText)
};

/// An exact number of points is whole, and an estimate has a decimal.
QString numberText(const Score& score, const Coaching& coaching) {
    if (score.margin)
        return *score.margin == 0 ? QString("±0") : QString::asprintf("%+d", *score.margin);
    if (coaching.scorePerPoint > 0)
        return QString::asprintf("%+.1f", static_cast<double>(score.value) / coaching.scorePerPoint);
    return QString("%1%").arg(percentOf(chanceOf(score, coaching)));
}

/// What is proved, or claimed by a search that saw the end.
Verdict resultOf(const Score& score) {
    if (score.margin)
        return Verdict::Unknown;
    if (score.verdict == Verdict::Unknown && isDecisive(score.value))
        return isWinning(score.value) ? Verdict::Win : Verdict::Loss;
    return score.verdict;
}

} // namespace

QString scoreText(const Score& score, const Coaching& coaching) {
    const auto plies = pliesOf(score);
    switch (resultOf(score)) {
    case Verdict::Win:
        return plies ? ScoreText::tr("Wins in %1").arg(*plies) : ScoreText::tr("Wins");
    case Verdict::Loss:
        return plies ? ScoreText::tr("Loses in %1").arg(*plies) : ScoreText::tr("Loses");
    case Verdict::Draw:
        return ScoreText::tr("Draws");
    case Verdict::Unknown:
        break;
    }
    return score.margin ? ScoreText::tr("%1 exact").arg(numberText(score, coaching))
                        : numberText(score, coaching);
}

QString briefScoreText(const Score& score, const Coaching& coaching) {
    const auto plies = pliesOf(score);
    const QString count = plies ? QString::number(*plies) : QString();
    switch (resultOf(score)) {
    case Verdict::Win:
        return ScoreText::tr("W%1").arg(count);
    case Verdict::Loss:
        return ScoreText::tr("L%1").arg(count);
    case Verdict::Draw:
        return "=";
    case Verdict::Unknown:
        break;
    }
    return numberText(score, coaching);
}

QString countText(std::uint64_t count) {
    auto value = static_cast<double>(count);
    for (const char* prefix : {"", "k", "M", "G"}) {
        if (value < 1000)
            return QString::number(value, 'f', *prefix == '\0' ? 0 : 1) + prefix;
        value /= 1000;
    }
    return QString::number(value, 'f', 1) + 'T';
}

} // namespace sanban::ui
