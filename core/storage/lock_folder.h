#pragma once

#include <QLockFile>

#include <memory>

namespace sanban {

/// Named locks by which running copies of the program keep out of each other's way.
class LockFolder {
public:
    explicit LockFolder(QString path) : m_path(std::move(path)) {}

    /// Null if another running copy holds it. In a folder that cannot be written, it locks nothing.
    std::unique_ptr<QLockFile> tryLock(const QString& name) const;
    /// For a lock that is only ever held for a moment. It gives up after a second, and then returns null.
    std::unique_ptr<QLockFile> waitForLock(const QString& name) const;
    bool isHeldElsewhere(const QString& name) const;

private:
    QString m_path;
};

} // namespace sanban
