#include "core/storage/lock_folder.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace sanban {

std::unique_ptr<QLockFile> LockFolder::tryLock(const QString& name) const {
    QDir().mkpath(m_path);
    auto lock = std::make_unique<QLockFile>(m_path + u'/' + name);
    lock->setStaleLockTime(0);
    if (lock->tryLock() || lock->error() != QLockFile::LockFailedError)
        return lock;
    // The system refuses this while the owner lives. Qt's own test for a dead owner misses a lock that was
    // left empty, or made under another host name.
    if (lock->removeStaleLockFile())
        return lock->tryLock() || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
    return QFileInfo(m_path).isWritable() ? nullptr : std::move(lock);
}

std::unique_ptr<QLockFile> LockFolder::waitForLock(const QString& name) const {
    for (const QDeadlineTimer deadline(1000); !deadline.hasExpired(); QThread::msleep(5)) {
        if (auto lock = tryLock(name))
            return lock;
    }
    return nullptr;
}

bool LockFolder::isHeldElsewhere(const QString& name) const {
    return QFileInfo::exists(m_path + u'/' + name) && !tryLock(name);
}

} // namespace sanban
