#include "core/support/words.h"

#include "core/game/assessment.h"
#include "core/rules/turn.h"

#include <QCoreApplication>

namespace sanban {

QString wordsOf(Reason reason) {
    return QCoreApplication::translate(reason.id(), reason.words());
}

QString wordsOf(const Error& error) {
    const QString words = wordsOf(error.reason());
    return error.subject().empty() ? words : QString::fromStdString(error.subject()) + ": " + words;
}

QString wordsOf(const Finding& finding) {
    return wordsOf(finding.reason)
        .replace("%1", QCoreApplication::translate("subject", finding.subject.c_str()));
}

QString wordsOf(const Prompt& prompt) {
    return wordsOf(prompt.task).replace("%1", QString::number(prompt.number));
}

} // namespace sanban
