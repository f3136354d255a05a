#include "core/support/futures.h"

#include "core/support/words.h"

namespace sanban {

QString messageOf(const std::exception_ptr& exception) {
    try {
        std::rethrow_exception(exception);
    } catch (const Error& error) {
        return wordsOf(error);
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

std::unique_ptr<QThreadPool> makeSerialPool() {
    auto pool = std::make_unique<QThreadPool>();
    pool->setMaxThreadCount(1);
    pool->setExpiryTimeout(-1);
    return pool;
}

} // namespace sanban
