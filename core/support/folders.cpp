#include "core/support/folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace sanban {
namespace {

/// SANBAN_HOME gathers a person's files in one folder, for a portable copy or a test.
QString personalFolder(QStandardPaths::StandardLocation location) {
    const QString home = qEnvironmentVariable("SANBAN_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(location) : home;
}

} // namespace

void nameApplication() {
    QCoreApplication::setApplicationName("sanban");
    QCoreApplication::setApplicationVersion(SANBAN_VERSION);
}

DataFolders standardDataFolders() {
    DataFolders folders{{}, pathOf(QStandardPaths::writableLocation(QStandardPaths::CacheLocation))};
    // The layouts of Linux and the build tree, of Windows, and of a macOS bundle.
    for (const char* place : {"/../share/sanban", "/data", "/../Resources"})
        folders.shipped.push_back(pathOf(QDir::cleanPath(QCoreApplication::applicationDirPath() + place)));
    return folders;
}

QString settingsFile() {
    return personalFolder(QStandardPaths::AppConfigLocation) + "/settings.ini";
}

QString gamesFolder() {
    return personalFolder(QStandardPaths::AppDataLocation) + "/games";
}

QString lessonsFolder() {
    return personalFolder(QStandardPaths::AppDataLocation) + "/lessons";
}

QString libraryFile() {
    return personalFolder(QStandardPaths::AppLocalDataLocation) + "/library.sqlite";
}

QString logFolder() {
    return personalFolder(QStandardPaths::AppLocalDataLocation) + "/logs";
}

QStringList pluginFolders() {
    const QString programs = QCoreApplication::applicationDirPath();
    return {programs + "/../lib/sanban", programs};
}

std::filesystem::path pathOf(const QString& name) {
    return name.toStdU16String();
}

QString nameOf(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}

} // namespace sanban
