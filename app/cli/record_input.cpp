#include "app/cli/record_input.h"

#include <QDir>

#include <iostream>

namespace sanban::cli {
namespace {

QString encodingNames() {
    QStringList names;
    for (const EncodingInfo& encoding : encodings())
        names << encoding.name;
    return names.join(", ");
}

} // namespace

void addEncodingOption(Invocation& invocation) {
    invocation.addOption({"encoding", "Read the file's text as one of " + encodingNames() + '.', "NAME"});
}

QString chosenEncoding(const Invocation& invocation) {
    QString encoding = invocation.value("encoding");
    if (invocation.isSet("encoding") && encodingNamed(encoding).isEmpty())
        throw UsageError(QString("--encoding must be one of %1, not '%2'.").arg(encodingNames(), encoding));
    return encoding;
}

std::shared_ptr<const Collection> readInput(const Invocation& invocation, const RecordIo& io) {
    ProgressLog progress;
    return io.readFile(invocation.positional(0), {chosenEncoding(invocation), progress.monitor("Reading")});
}

void warn(const QString& message) {
    std::cerr << "sanban-cli: warning: " + message.toStdString() + '\n';
}

void WarningLog::add(int index, const LoadedGame& game) {
    constexpr std::size_t mostListed = 100;
    if (!game.assumedEncoding.isEmpty())
        m_assumedEncoding = game.assumedEncoding;
    for (const QString& text : game.warnings) {
        if (m_places.contains(text)) {
            ++m_entries[m_places[text]].games;
        } else if (m_entries.size() < mostListed) {
            m_places[text] = m_entries.size();
            m_entries.push_back({text, index, 1});
        } else {
            ++m_unlisted;
        }
    }
}

void WarningLog::print() const {
    const QString file = QDir::toNativeSeparators(m_file);
    if (!m_assumedEncoding.isEmpty())
        warn(file + ": " + assumedEncodingNotice(m_assumedEncoding) + " --encoding chooses another.");
    for (const auto& [text, firstGame, games] : m_entries) {
        const QString others = games > 1 ? QString(" and %1 more").arg(games - 1) : QString();
        warn(QString("%1: game %2%3: %4").arg(file, QString::number(firstGame + 1), others, text));
    }
    if (m_unlisted > 0)
        warn(QString("%1: Further warnings: %2.").arg(file, QString::number(m_unlisted)));
}

Monitor ProgressLog::monitor(const QString& activity) {
    return {.progress = [this, activity](double share) {
        constexpr int millisecondsBetweenLines = 2000;
        if (!m_sinceLast.hasExpired(millisecondsBetweenLines))
            return;
        m_sinceLast.restart();
        std::cerr << QString("%1: %2%\n")
                         .arg(activity, QString::number(static_cast<int>(100 * share)))
                         .toStdString();
    }};
}

} // namespace sanban::cli
