#include "core/network/page_presenter.h"

#include "core/network/message_values.h"
#include "core/support/words.h"

#include <QPromise>

namespace sanban::network {

QString PagePresenter::languageFor(const QString& wanted) const {
    const QList<Language> spoken = languages();
    return std::ranges::count(spoken, wanted, &Language::id) > 0 ? wanted : spoken.front().id;
}

QFuture<QString> PagePresenter::art(const State& /*state*/, Side /*near*/) const {
    QPromise<QString> promise;
    promise.start();
    promise.addResult(wire::write("art"));
    promise.finish();
    return promise.future();
}

QString PagePresenter::rules(const Options& options) const {
    QStringList parts;
    for (const auto& [name, value] : options)
        parts += QString::fromStdString(name) + ": " + QString::fromStdString(value);
    return parts.join(", ");
}

QString PagePresenter::sideName(Side side) const {
    return side == Side::First ? "First" : "Second";
}

QString PagePresenter::stepName(const State& /*after*/, const LineEntry& /*entry*/, const Step& step,
                                const std::array<QString, 2>& /*names*/) const {
    return QString::fromStdString(step.text);
}

QString PagePresenter::endingText(const State& state) const {
    return wordsOf(state.outcome().reason);
}

} // namespace sanban::network
