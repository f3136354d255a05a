#include "app/desktop/diagram_command.h"

#include "app/desktop/presentations.h"
#include "app/games.h"
#include "core/support/futures.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/diagram/output.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QLoggingCategory>

#include <iostream>

namespace sanban {
namespace {

enum ExitStatus { Success, BadInput, WrongUsage };

struct UsageError {
    QString message;
};

void declareOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("Draws a game as PNG, SVG or PDF. It needs no display.");
    parser.addPositionalArgument("FILE", "A game record.", "diagram FILE");
    parser.addPositionalArgument("OUT", "The file to write: .png, .svg or .pdf.");
    parser.addHelpOption();
    parser.addOptions({
        {"move", "Draw the game up to move N. 0 is the start. By default, the last.", "N"},
        {"from", "Number the moves from move N on.", "N"},
        {"caption", "A caption, or the title of the whole game.", "TEXT"},
        {"black-and-white", "Use no colour."},
        {"no-numbers", "Draw the position alone, with no numbers or list of moves."},
        {"no-names", "Leave out the players, the event and the result."},
        {"no-marks", "Leave out labels, shapes and arrows."},
        {"whole-game", "Write the game with its comments, variations and figures, as pages of PDF."},
        {"no-variations", "Leave the variations out of the whole game."},
        {"paper", "For the whole game: a4, b5 or letter. By default, a4.", "SIZE"},
        {"number", "Draw game N of the file, counting from 1.", "N"},
        {"encoding", "Read the file's text in that encoding, such as gbk or shift_jis.", "NAME"},
        {"lang", "The language of the words: en, ja or ja-Hira. By default, the system's.", "LANG"},
    });
}

std::optional<int> numberOf(const QCommandLineParser& parser, const QString& option, int least) {
    if (!parser.isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const int number = parser.value(option).toInt(&isNumber);
    if (!isNumber || number < least)
        throw UsageError{QString("--%1 must be a whole number from %2.").arg(option).arg(least)};
    return number;
}

QPageSize paperOf(const QCommandLineParser& parser) {
    const QString name = parser.isSet("paper") ? parser.value("paper").toLower() : "a4";
    if (name != "a4" && name != "b5" && name != "letter")
        throw UsageError{"--paper must be one of: a4, b5, letter."};
    return QPageSize(name == "a4" ? QPageSize::A4 : name == "b5" ? QPageSize::JisB5 : QPageSize::Letter);
}

ui::DiagramOptions optionsOf(const QCommandLineParser& parser) {
    ui::DiagramOptions options{.isWholeGame = parser.isSet("whole-game"),
                               .firstMove = numberOf(parser, "from", 1).value_or(1),
                               .lastMove = numberOf(parser, "move", 0),
                               .showsNumbers = !parser.isSet("no-numbers"),
                               .showsNames = !parser.isSet("no-names"),
                               .showsMarks = !parser.isSet("no-marks"),
                               .showsVariations = !parser.isSet("no-variations"),
                               .isInColour = !parser.isSet("black-and-white"),
                               .caption = parser.value("caption"),
                               .paper = paperOf(parser)};
    for (const QString& name : options.isWholeGame ? QStringList{"move", "from", "no-numbers"}
                                                   : QStringList{"paper", "no-variations"}) {
        if (parser.isSet(name))
            throw UsageError{QString("--%1 %2 --whole-game.")
                                 .arg(name, options.isWholeGame ? "does not go with" : "needs")};
    }
    if (parser.isSet("from") && options.lastMove && options.firstMove > options.lastMove)
        throw UsageError{"--from must not be after --move."};
    return options;
}

void checkUsage(const QCommandLineParser& parser, const ui::DiagramOptions& options) {
    if (parser.positionalArguments().size() != 3)
        throw UsageError{"Give a record and the file to write."};
    if (parser.isSet("lang") && !ui::Language::isSpoken(parser.value("lang")))
        throw UsageError{"--lang must be one of: en, ja, ja-Hira."};
    if (parser.isSet("encoding") && encodingNamed(parser.value("encoding")).isEmpty())
        throw UsageError{"--encoding must name an encoding, such as gbk, windows-1251 or shift_jis."};
    QStringList extensions;
    for (const FormatInfo& format : ui::diagramFormats(options))
        extensions << format.extensions;
    if (!extensions.contains(QFileInfo(parser.positionalArguments().back()).suffix().toLower()))
        throw UsageError{"OUT must end in ." + extensions.join(" or .") + '.'};
}

Record readRecord(const QCommandLineParser& parser, const RecordIo& io) {
    const QString path = parser.positionalArguments().at(1);
    const QString file = QDir::toNativeSeparators(path);
    const int number = numberOf(parser, "number", 1).value_or(1);
    const auto games = io.readFile(path, {parser.value("encoding")});
    if (number > games->size())
        throw UsageError{QString("--number must be from 1 to %1.").arg(games->size())};
    LoadedGame game = games->read(number - 1);
    if (game.fault)
        throw RecordError(game.fault->error);
    if (!game.assumedEncoding.isEmpty())
        game.warnings << assumedEncodingNotice(game.assumedEncoding) + " --encoding chooses another.";
    if (games->size() > 1 && !parser.isSet("number"))
        game.warnings << QString("Only game 1 of %1 is drawn. --number chooses another.").arg(games->size());
    for (const QString& warning : game.warnings)
        std::cerr << QString("sanban: warning: %1: %2\n").arg(file, warning).toStdString();
    return std::move(game.record);
}

void draw(QCommandLineParser& parser) {
    if (!parser.parse(QCoreApplication::arguments()))
        throw UsageError{parser.errorText()};
    if (parser.isSet("help") || parser.isSet("help-all"))
        parser.showHelp();
    const ui::DiagramOptions options = optionsOf(parser);
    checkUsage(parser, options);
    const QString out = parser.positionalArguments().back();
    if (QFileInfo(out).exists() && QFileInfo(out) == QFileInfo(parser.positionalArguments().at(1)))
        throw UsageError{"OUT must not be the record itself."};

    const ui::Theme theme; // It names the fonts.
    ui::Language language;
    language.use(parser.isSet("lang") ? parser.value("lang") : ui::Language::of(QLocale::system()));
    const Catalog catalog = makeCatalog({});
    const ui::Presentations presentations = makePresentations(catalog);
    const auto record = std::make_shared<const Record>(readRecord(parser, makeRecordIo(catalog)));
    ui::writeDiagram({&ui::presentationOf(presentations, record->game), record, GameTree::root, options},
                     out);
}

} // namespace

bool isDiagramCommand(int argc, char** argv) {
    return argc > 1 && std::string_view(argv[1]) == "diagram" && (argc > 2 || !QFileInfo("diagram").isFile());
}

int runDiagramCommand(int argc, char** argv) {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    // Fonts need one of Qt's platforms, and only this one needs no display. Nor may a desktop's theme ask for
    // one.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    // Standard error is for our own messages, and Qt would remark there that no desktop session is running.
    QLoggingCategory::setFilterRules("default.info=false\ndefault.warning=false");
    QApplication::setDesktopSettingsAware(false);
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    declareOptions(parser);
    try {
        draw(parser);
        return Success;
    } catch (const UsageError& error) {
        std::cerr << "sanban: " << error.message.toStdString() << "\nSee `sanban diagram --help`.\n";
        return WrongUsage;
    } catch (const std::exception&) {
        std::cerr << "sanban: " << messageOf(std::current_exception()).toStdString() << '\n';
        return BadInput;
    }
}

} // namespace sanban
