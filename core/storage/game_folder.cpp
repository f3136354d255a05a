#include "core/storage/game_folder.h"

#include "core/game/replay.h"
#include "core/record/files.h"
#include "core/record/sanban_format.h"
#include "core/storage/game_key.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

namespace sanban {
namespace {

constexpr QLatin1String extension(".sanban");

QFileInfoList recordsIn(const QString& folder) {
    QFileInfoList files;
    for (QDirIterator entry(folder, QDir::Files); entry.hasNext();) {
        if (entry.next().endsWith(extension))
            files << entry.fileInfo();
    }
    return files;
}

void makeFolderFor(const QString& file) {
    const QString folder = QFileInfo(file).absolutePath();
    if (QFileInfo(folder).isDir())
        return;
    if (!QDir().mkpath(folder))
        throw RecordError(
            RecordText::tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(folder)));
    syncFolder(QFileInfo(folder).absolutePath());
}

void moveFile(const QString& from, const QString& to) {
    makeFolderFor(to);
    if (QFile file(from); !file.rename(to))
        throw RecordError(RecordText::tr("It cannot be moved (%1).").arg(file.errorString()));
    syncFolder(QFileInfo(to).absolutePath());
    syncFolder(QFileInfo(from).absolutePath());
}

HistoryEntry entryOf(const QFileInfo& file, const Record& record, const Catalog& catalog) {
    const Game& game = catalog.game(record.game);
    const auto state = stateAt(game, record, record.tree.head());
    const Outcome outcome = state->outcome();
    const QString name = file.completeBaseName();
    const QDateTime began = timeOfGameKey(name);
    HistoryEntry entry{name,
                       record.game,
                       began.isValid() ? began : file.lastModified().toUTC(),
                       state->turn().arranged(record.seats),
                       outcome.result,
                       outcome.reason.id(),
                       outcome.reason.words(),
                       moveCountOf(game, record),
                       record.wasHelped,
                       record.wasCounted,
                       record.start.empty(),
                       state->notes().score};
    entry.setDiagram(state->diagram());
    return entry;
}

/// Entries are large, so their places are sorted and each entry is then moved only once.
std::vector<HistoryEntry> newestFirst(std::vector<HistoryEntry> entries) {
    std::vector<std::tuple<qint64, QString, std::size_t>> order;
    order.reserve(entries.size());
    for (const HistoryEntry& entry : entries)
        order.emplace_back(entry.time.toMSecsSinceEpoch(), entry.key, order.size());
    std::ranges::sort(order, std::greater());
    std::vector<HistoryEntry> sorted;
    sorted.reserve(entries.size());
    for (const auto& [time, key, place] : order)
        sorted.push_back(std::move(entries[place]));
    return sorted;
}

} // namespace

GameFolder::GameFolder(QString path, Catalog catalog, std::function<void(const QString&)> report)
    : m_path(std::move(path)), m_catalog(std::move(catalog)), m_report(std::move(report)),
      m_locks(m_path + "/locks"), m_index(m_path + "/history.index") {}

QString GameFolder::newKey() {
    return gameKeyAt(QDateTime::currentDateTimeUtc());
}

bool GameFolder::isOver(const Record& record) const {
    return stateAt(m_catalog.game(record.game), record, record.tree.head())->outcome().isOver();
}

SharedRecord GameFolder::save(const QString& key, const SharedRecord& record) {
    OpenGame& game = open(key);
    // Other copies may be writing comments to a finished game, and must not come between our read and our
    // write.
    const auto turn = QFileInfo::exists(historyFile(game.name)) ? m_locks.waitForLock("history") : nullptr;
    const auto plan = inFile(unfinishedFile(record->game, game.name), [&] {
        // A record that would not open again must not replace one that does.
        for (const NodeId id : {record->current, record->tree.head()})
            limit::checkLineSteps(record->tree.pathTo(id).size() - 1);
        return planSave(fileOf(game.name), game.seen, record, m_catalog);
    });
    if (!plan) {
        game = openUnderNewName();
        return save(key, record);
    }
    write(game.name, plan->merged ? *plan->merged : *record, plan->bytes);
    game.seen = plan->version;
    return plan->merged;
}

void GameFolder::write(const QString& name, const Record& record, const QByteArray& bytes) {
    const QString unfinished = unfinishedFile(record.game, name);
    const QString finished = historyFile(name);
    inFile(unfinished, [&] {
        // In this order, a kill can only leave a finished game among the unfinished, which `resume` mends.
        const bool over = isOver(record);
        if (!over && QFileInfo::exists(finished))
            moveFile(finished, unfinished);
        const QString file = QFileInfo::exists(finished) ? finished : unfinished;
        makeFolderFor(file);
        writeBytes(file, bytes);
        if (over && file != finished)
            moveFile(file, finished);
        if (over)
            m_index.add(entryOf(QFileInfo(finished), record, m_catalog), QFileInfo(finished));
    });
}

Record GameFolder::load(const QString& key) {
    const QString name = nameOf(key);
    // The digest comes first, so that a change between the two is noticed at the next save.
    const QByteArray digest = digestOfFile(fileOf(name));
    Record record = read(fileOf(name));
    OpenGame& game = m_open[key];
    game.name = name;
    game.seen = {digest, record.snapshot()};
    return record;
}

void GameFolder::remove(const QString& key) {
    const QString name = nameOf(key);
    QFile file(fileOf(name));
    inFile(file.fileName(), [&] {
        if (!isLockedHere(name) && m_locks.isHeldElsewhere(name))
            throw RecordError(RecordText::tr("It is open in another window of Sanban."));
        if (file.exists() && !file.remove())
            throw RecordError(RecordText::tr("It cannot be deleted (%1).").arg(file.errorString()));
    });
    m_index.remove(name);
    release(key);
}

bool GameFolder::hasUnfinished(std::string_view game) const {
    return std::ranges::any_of(recordsIn(unfinishedFolder(game)), [this](const QFileInfo& file) {
        const QString name = file.completeBaseName();
        return !m_reported.contains(file.filePath()) &&
               (isLockedHere(name) || !m_locks.isHeldElsewhere(name));
    });
}

std::optional<KeptGame> GameFolder::resume(std::string_view game) {
    QFileInfoList files = recordsIn(unfinishedFolder(game));
    std::ranges::sort(files, std::greater(),
                      [](const QFileInfo& file) { return std::pair(file.lastModified(), file.fileName()); });
    for (const QFileInfo& file : files) {
        const QString name = file.completeBaseName();
        auto held = isLockedHere(name) ? nullptr : m_locks.tryLock(name);
        const QByteArray digest = digestOfFile(file.filePath());
        auto record = held || isLockedHere(name) ? readOrSetAside(file.filePath()) : std::nullopt;
        if (!record)
            continue;
        if (isOver(*record)) {
            // Cut off on its way to the history. It is still the game to come back to.
            try {
                inFile(file.filePath(), [&] { moveFile(file.filePath(), historyFile(name)); });
            } catch (const RecordError& error) {
                m_report(error.message());
            }
        }
        const QString key = keyOf(name);
        if (held)
            m_open[key] = {name, std::move(held)};
        m_open[key].seen = {digest, record->snapshot()};
        return KeptGame{key, std::move(*record)};
    }
    return std::nullopt;
}

std::vector<HistoryEntry> GameFolder::history(const std::map<QString, SharedRecord>& unsaved) {
    auto entries = m_index.entriesOf(recordsIn(m_path + "/history"), [this](const QFileInfo& file) {
        const auto record = readOrSetAside(file.filePath());
        return record ? std::optional(entryOf(file, *record, m_catalog)) : std::nullopt;
    });
    for (HistoryEntry& entry : entries)
        entry.key = keyOf(entry.key);
    std::erase_if(entries, [&](const HistoryEntry& entry) { return unsaved.contains(entry.key); });
    for (const auto& [key, record] : unsaved) {
        try {
            if (isOver(*record))
                entries.push_back(entryOf(QFileInfo(historyFile(key)), *record, m_catalog));
        } catch (const Error&) {
            continue; // It breaks the rules, which is why it was not saved.
        }
    }
    return newestFirst(std::move(entries));
}

QString GameFolder::unfinishedFolder(std::string_view game) const {
    return m_path + "/unfinished/" + QString::fromStdString(std::string(game));
}

QString GameFolder::unfinishedFile(std::string_view game, const QString& name) const {
    return unfinishedFolder(game) + u'/' + name + extension;
}

QString GameFolder::historyFile(const QString& name) const {
    return historyFileIn(m_path, name);
}

QString GameFolder::fileOf(const QString& name) const {
    for (const auto& game : m_catalog.games) {
        if (QString file = unfinishedFile(game->id(), name); QFileInfo::exists(file))
            return file;
    }
    return historyFile(name);
}

QString GameFolder::nameOf(const QString& key) const {
    const auto game = m_open.find(key);
    return game == m_open.end() ? key : game->second.name;
}

QString GameFolder::keyOf(const QString& name) const {
    const auto game =
        std::ranges::find_if(m_open, [&](const auto& open) { return open.second.name == name; });
    return game == m_open.end() ? name : game->first;
}

bool GameFolder::isLockedHere(const QString& name) const {
    return std::ranges::any_of(
        m_open, [&](const auto& open) { return open.second.name == name && open.second.lock; });
}

GameFolder::OpenGame& GameFolder::open(const QString& key) {
    OpenGame& game = m_open[key];
    const bool isNew = game.name.isEmpty();
    if (!isNew && (!game.lock || game.lock->isLocked()))
        return game;
    game.name = isNew ? key : game.name;
    game.lock = m_locks.tryLock(game.name);
    const QString file = fileOf(game.name);
    if (!game.lock || (isNew && QFileInfo::exists(file) && !readOrSetAside(file)))
        game = openUnderNewName();
    return game;
}

GameFolder::OpenGame GameFolder::openUnderNewName() const {
    const QString name = newKey();
    return {name, m_locks.tryLock(name)};
}

Record GameFolder::read(const QString& file) const {
    Record record = inFile(file, [&] { return readSanbanFile(file, m_catalog); });
    // Files from before version 3 do not say so, but every game in this folder was played here.
    record.wasPlayed = true;
    return record;
}

std::optional<Record> GameFolder::readOrSetAside(const QString& file) {
    try {
        return read(file);
    } catch (const RecordError& error) {
        if (m_reported.contains(file) || !QFileInfo::exists(file))
            return std::nullopt;
        const QString aside = freeName(m_path + "/damaged/" + QFileInfo(file).fileName());
        const bool isDamaged =
            error.reason() != reason::newerVersion && QFile(file).open(QIODevice::ReadOnly);
        if (isDamaged && QDir().mkpath(m_path + "/damaged") && QFile::rename(file, aside)) {
            m_report(RecordText::tr("A saved game is damaged, and was set aside as %1. %2")
                         .arg(QDir::toNativeSeparators(aside), error.message()));
        } else {
            m_reported << file;
            m_report(RecordText::tr("A saved game cannot be opened, and was left as it is. %1")
                         .arg(error.message()));
        }
        return std::nullopt;
    }
}

} // namespace sanban
