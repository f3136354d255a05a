#pragma once

#include "core/search/data_folders.h"

#include <QStringList>

namespace sanban {

/// Gives every program of the suite the same standard places. Call it before the rest.
void nameApplication();

DataFolders standardDataFolders();
QString settingsFile();
QString gamesFolder();
/// Lessons that the user added, in a folder for each game.
QString lessonsFolder();
/// The database of imported games, which all profiles share.
QString libraryFile();
QString logFolder();
/// Where the plugins for sound and printing may be.
QStringList pluginFolders();

/// Through UTF-16, as a narrow path is not UTF-8 on Windows.
std::filesystem::path pathOf(const QString& name);
QString nameOf(const std::filesystem::path& path);

} // namespace sanban
