#include "app/desktop/diagram_command.h"
#include "app/desktop/presentations.h"
#include "app/desktop/termination.h"
#include "app/games.h"
#include "app/openings.h"
#include "core/support/folders.h"
#include "core/support/logging.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QRandomGenerator>

#include <iostream>

namespace sanban {
namespace {

constexpr int wrongUsage = 2;

/// QApplication reads these itself, but only once there is a display. They are declared so as not to be
/// refused.
void declareQtOptions(QCommandLineParser& parser) {
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const auto declare = [&](const char* name, const char* valueName) {
        QCommandLineOption option(name, {}, valueName);
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    };
    for (const char* name : {"platform", "platformpluginpath", "platformtheme", "plugin", "qmljsdebugger",
                             "qwindowgeometry", "qwindowicon", "qwindowtitle", "session", "style",
                             "stylesheet", "display", "geometry", "icon", "name", "title", "visual"})
        declare(name, "VALUE");
    for (const char* name : {"reverse", "widgetcount", "nograb", "dograb", "testability"})
        declare(name, "");
}

QString languageIds() {
    QStringList ids;
    for (const ui::LanguageInfo& language : ui::languages())
        ids += language.id;
    return ids.join(", ");
}

void declareOptions(QCommandLineParser& parser, const QStringList& games) {
    parser.setApplicationDescription(
        "Gomoku and renju, Othello, and dobutsu shogi.\n\nCommands:\n"
        "  diagram FILE OUT  Draws a game as PNG, SVG or PDF. See `sanban diagram --help`.");
    parser.addPositionalArgument("FILE", "A game record to open.", "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"game", "Go straight to a game's board: " + games.join(", ") + '.', "GAME"});
    parser.addOption({"lang", "The language for this run: " + languageIds() + '.', "LANG"});
    parser.addOption({"seed", "Makes the choices of levels 1 to 9 repeatable.", "S"});
    parser.addOption(
        {"local-only", "Host games on loopback alone, and never look for games on the network."});
    parser.addOption({"verbose", "Also log to standard error."});
    declareQtOptions(parser);
}

/// Empty if the arguments are right.
QString faultIn(QCommandLineParser& parser, const QStringList& games) {
    if (!parser.parse(QCoreApplication::arguments()))
        return parser.errorText();
    if (parser.positionalArguments().size() > 1)
        return "Give at most one file.";
    if (parser.isSet("game") && !games.contains(parser.value("game")))
        return "--game must be one of: " + games.join(", ") + '.';
    if (parser.isSet("lang") && !ui::Language::isSpoken(parser.value("lang")))
        return "--lang must be one of: " + languageIds() + '.';
    bool isNumber = false;
    parser.value("seed").toULongLong(&isNumber);
    return parser.isSet("seed") && !isNumber ? "--seed must be a whole number from 0." : "";
}

/// Answers --help, --version and wrong usage, none of which may need a display.
std::optional<int> readArguments(QCommandLineParser& parser, int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QStringList games;
    forEachGame([&](auto definition) { games += QString::fromUtf8(definition.id); });
    declareOptions(parser, games);
    if (const QString fault = faultIn(parser, games); !fault.isEmpty()) {
        std::cerr << "sanban: " << fault.toStdString() << "\nSee `sanban --help`.\n";
        return wrongUsage;
    }
    if (parser.isSet("help") || parser.isSet("help-all"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    return std::nullopt;
}

int run(const QCommandLineParser& parser) {
    const Catalog catalog = makeCatalog(standardDataFolders());
    const ui::WindowConfig config{
        .paths = {settingsFile(), gamesFolder(), pluginFolders(), lessonsFolder(), libraryFile()},
        .language = parser.value("lang"),
        .seed = parser.isSet("seed") ? parser.value("seed").toULongLong()
                                     : QRandomGenerator::global()->generate64(),
        .openings = makeNamedOpenings(),
        .isLocalOnly = parser.isSet("local-only")};
    ui::MainWindow window(makePresentations(catalog), makeRecordIo(catalog), config);
    if (parser.isSet("game") && parser.positionalArguments().isEmpty())
        window.openGame(parser.value("game").toStdString());
    window.show();
    for (const QString& file : parser.positionalArguments())
        window.openFile(file);
    return QApplication::exec();
}

} // namespace
} // namespace sanban

int main(int argc, char** argv) {
    using namespace sanban;
    nameApplication();
    if (isDiagramCommand(argc, argv))
        return runDiagramCommand(argc, argv);
    QCommandLineParser parser;
    if (const auto status = readArguments(parser, argc, argv))
        return *status;
    const Logging logging(logFolder() + "/sanban.log", parser.isSet("verbose"));
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("org.sanban.Sanban");
    QApplication::setWindowIcon(QIcon(":/icons/app.png"));
    qInfo("Sanban %s on Qt %s", qUtf8Printable(QApplication::applicationVersion()), qVersion());
    const TerminationGuard guard;
    return run(parser);
}
