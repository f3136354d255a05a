#pragma once

#include <QCoreApplication>
#include <QFuture>

namespace sanban {

/// Waits for a result, and then delivers the signals that came with it.
template <class Result>
Result await(const QFuture<Result>& future) {
    Result result = future.result();
    QCoreApplication::processEvents();
    return result;
}

} // namespace sanban
