#include "core/dobutsu/table_store.h"

#include "core/dobutsu/table/file.h"
#include "core/dobutsu/table/generator.h"
#include "core/dobutsu/table/reasons.h"
#include "core/dobutsu/table/table.h"

#include <thread>

namespace sanban::dobutsu {

namespace fs = std::filesystem;

bool TableStore::isPrepared() const {
    const State state = m_state;
    return state == State::Loaded || (state == State::Unread && std::ranges::any_of(files(), looksLikeTable));
}

std::optional<fs::path> TableStore::prepare(const StopFlag& stop, const ProgressCallback& progress) {
    std::unique_lock turn(m_preparing, std::defer_lock);
    while (!turn.try_lock()) {
        if (stop)
            return std::nullopt;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    std::unique_lock lock(m_tableMutex);
    if (auto file = load())
        return file;
    std::shared_ptr<const Table> table = m_table;
    lock.unlock();
    try {
        if (!table)
            table = std::make_shared<const Table>(generateTable(ThreadPool(stop, progress)));
    } catch (const ThreadPool::Stopped&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        throw Error(reason::tableNoMemory);
    }
    lock.lock();
    m_table = table;
    m_state = State::Loaded;
    lock.unlock();
    if (m_folders.cache.empty())
        throw Error(reason::tableUnsaved);
    writeTable(m_folders.cache / fileName, table->contents());
    if (progress)
        progress(1);
    return m_folders.cache / fileName;
}

std::shared_ptr<const Table> TableStore::table() {
    const std::lock_guard lock(m_tableMutex);
    if (!m_table)
        load();
    return m_table;
}

std::vector<fs::path> TableStore::files() const {
    std::vector<fs::path> files;
    files.reserve(m_folders.shipped.size() + 1);
    for (const fs::path& folder : m_folders.shipped)
        files.push_back(folder / fileName);
    if (!m_folders.cache.empty())
        files.push_back(m_folders.cache / fileName);
    return files;
}

std::optional<fs::path> TableStore::load() {
    for (const fs::path& file : files()) {
        if (auto contents = readTable(file)) {
            if (!m_table)
                m_table = std::make_shared<const Table>(std::move(*contents));
            m_state = State::Loaded;
            return file;
        }
    }
    if (!m_table)
        m_state = State::Missing;
    return std::nullopt;
}

} // namespace sanban::dobutsu
