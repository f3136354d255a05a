#include "core/game/replay.h"
#include "core/record/files.h"
#include "tests/support/window_fixture.h"
#include "ui/diagram/diagram_dialog.h"
#include "ui/diagram/figure.h"
#include "ui/diagram/output.h"
#include "ui/diagram/pagination.h"

#include <QCheckBox>
#include <QClipboard>
#include <QPdfWriter>
#include <QProcess>
#include <QRadioButton>
#include <QSpinBox>
#include <QXmlStreamReader>

#include <future>

using namespace sanban;
using namespace sanban::ui;

namespace {

const Presentations& presentations() {
    static const Presentations all = WindowFixture::withFourthGame();
    return all;
}

DiagramRequest requestFor(Record record, const DiagramOptions& options = {}) {
    const Presentation& presentation = presentationOf(presentations(), record.game);
    return {&presentation, std::make_shared<Record>(std::move(record)), GameTree::root, options};
}

Record recordOf(const char* game, const std::string& moves, const Options& options = {}) {
    const Game& rules = allGames().game(game);
    return recordOfPositionLine(rules, rules.completeOptions(options), "startpos moves " + moves);
}

Figure figureOf(const Record& record, int firstMove, int lastMove) {
    const DiagramRequest request = requestFor(record);
    const Line line = request.line();
    return numberedFigure(request, entriesUpTo(line, lastMove), firstMove);
}

/// Four moves of any game, with a name that looks like markup, a comment, marks and a variation.
Record annotated(const Game& game) {
    Record record{std::string(game.id()), game.completeOptions({})};
    record.seats[0].name = "<b>表 & %1</b>";
    const auto state = game.start(record.options);
    const Step other = stepOf(*state, state->legalMoves().back());
    for (int count = 0; count < 4; ++count) {
        const std::vector<Move> moves = state->legalMoves();
        const Move move = *std::ranges::find_if(moves, [&](Move candidate) {
            const auto next = state->clone();
            next->play(candidate);
            return !next->outcome().isOver();
        });
        record.current = record.tree.add(record.current, stepOf(*state, move));
        state->play(move);
    }
    record.tree.setComment(record.current, "急所の一手。");
    record.tree.setMarkup(record.current, {Markup::label(8, "A"), Markup::arrow(0, 8)});
    record.tree.add(GameTree::root, other);
    return record;
}

bool hasColour(const QImage& image) {
    return !image.allGray();
}

int pageCountOf(const QByteArray& pdf) {
    return static_cast<int>(pdf.count("/Type /Page\n"));
}

/// It notes where it is painted.
Drawing probe(qreal height, std::vector<QPointF>& places) {
    return {{10, height},
            [&places](QPainter& painter) { places.push_back(painter.transform().map(QPointF())); }};
}

void waitFor(const DiagramDialog& dialog) {
    QTRY_VERIFY_WITH_TIMEOUT(!dialog.isBusy(), patience);
    QTRY_VERIFY_WITH_TIMEOUT(!dialog.findChild<DiagramPreview*>()->isDrawing(), patience);
}

} // namespace

class DiagramTest : public QObject {
    Q_OBJECT

private slots:
    void anOthelloSheetKeepsEachDiscInItsPlayersColour() {
        const Figure figure = figureOf(recordOf("othello", "f5 f6 e6 f4"), 1, 4);
        QCOMPARE(figure.numbers, (std::map<int, int>{{37, 1}, {45, 2}, {44, 3}, {29, 4}}));
        // White has since turned f5, and Black has turned e5.
        QCOMPARE(figure.diagram.cells[37].owner, Side::First);
        QCOMPARE(figure.diagram.cells[36].owner, Side::Second);
    }

    void aRangeStartsFromThePositionBeforeIt() {
        const Figure figure = figureOf(recordOf("othello", "f5 f6 e6 f4"), 2, 3);
        QCOMPARE(figure.numbers, (std::map<int, int>{{45, 2}, {44, 3}}));
        QCOMPARE(figure.diagram.cells[36].owner, Side::First);
        QCOMPARE(figure.diagram.cells[29].count, 0);
    }

    void aForcedPassTakesNoNumberAndIsNoted() {
        const Figure figure = figureOf(recordOf("othello", "d3 c3 b3 b2 f5 a3 a1 c1 e3"), 1, 9);
        QCOMPARE(figure.numbers.at(20), 9);
        QCOMPARE(figure.diagram.cells[20].owner, Side::Second);
        QCOMPARE(figure.notes, QStringList{"After 8: Black passes"});
    }

    void aChosenPassKeepsItsNumber() {
        const Figure figure = figureOf(recordOf("gomoku", "h8 h9 h10 pass a15"), 1, 5);
        QCOMPARE(figure.numbers.at(0), 5);
        QCOMPARE(figure.notes, QStringList{"4. White passes"});
    }

    void anOfferThatWasNotPlayedGetsALetter() {
        const Game& game = allGames().game("gomoku");
        Record record{"gomoku", game.completeOptions({{"opening", "taraguchi10"}})};
        const auto state = game.start(record.options);
        // The last answer or point each time leads through the ten offers.
        while (state->turn().isOpening) {
            const Move move = state->legalMoves().back();
            record.current = record.tree.add(record.current, stepOf(*state, move));
            state->play(move);
        }
        const Figure figure = figureOf(record, 1, 5);
        QCOMPARE(figure.numbers.size(), 5);
        QCOMPARE(figure.markup.size(), 9);
        QCOMPARE(figure.markup.back().text, "I");
        QCOMPARE(figure.notes.filter(QRegularExpression("^[A-I]: Black offers")).size(), 9);
    }

    void numbersBeginAtTheLastSetUp() {
        Record record = recordOf("tictactoe", "0 1");
        record.tree.add(record.tree.add(2, Step::setup("....X.... O")), Step::move("0"));
        QCOMPARE(figureOf(record, 1, 2).numbers, (std::map<int, int>{{0, 1}, {1, 2}}));
        QCOMPARE(figureOf(record, 1, 3).numbers, (std::map<int, int>{{0, 3}}));
        QCOMPARE(figureOf(record, 1, 3).firstMove, 3);
    }

    void piecesThatMoveAreListedBesideTheirLastPosition() {
        const Record record = recordOf("dobutsu", "2c2b 1a2b C*1b");
        const Figure figure = figureOf(record, 2, 3);
        QCOMPARE(figure.moveList, (QStringList{"△B2 Elephant", "▲C2 Chick drop"}));
        QCOMPARE(figure.numbers.size(), 0);
        QVERIFY(figure.diagram == stateAt(allGames().game("dobutsu"), record, 3)->diagram());
    }

    void noColumnStrandsOneLineOfAParagraph() {
        Paginator paginator({5950, 8420});
        std::vector<QPointF> places;
        paginator.addParagraph({probe(paginator.columnHeight() - 150, places)}, 0);
        paginator.addParagraph(std::vector(5, probe(100, places)), 0);
        paint(paginator.finish({}).front());
        QCOMPARE(places.size(), 6);
        QVERIFY(places[1].x() > places[0].x());
        QCOMPARE(places[1].y(), places[0].y());
    }

    void textFillsTheRoomThatAFigureCannotUse() {
        Paginator paginator({5950, 8420});
        std::vector<QPointF> text;
        std::vector<QPointF> figure;
        paginator.addParagraph({probe(paginator.columnHeight() - 1000, text)}, 0);
        paginator.addFigure(probe(2000, figure));
        paginator.addParagraph({probe(100, text)}, 0);
        paint(paginator.finish({}).front());
        QCOMPARE(text[1].x(), text[0].x());
        QVERIFY(figure.at(0).x() > text[0].x());
        QCOMPARE(figure.at(0).y(), text[0].y());
    }

    void everyGameIsDrawnInEveryFormat_data() {
        QTest::addColumn<QString>("game");
        for (const auto& presentation : presentations())
            QTest::newRow(qPrintable(presentation->id())) << presentation->id();
    }

    void everyGameIsDrawnInEveryFormat() {
        QFETCH(QString, game);
        const QTemporaryDir folder;
        const Record record = annotated(allGames().game(game.toStdString()));
        const auto written = [&](const char* name, const DiagramOptions& options) {
            writeDiagram(requestFor(record, options), folder.filePath(name), {});
            return readBytes(folder.filePath(name));
        };
        const auto image = [&](const DiagramOptions& options) {
            return imageOf(pagesOf(requestFor(record, options)).front(), 300);
        };
        QCOMPARE(QImage::fromData(written("a.PNG", {})).width(), 2000);
        QVERIFY(hasColour(image({})));
        QVERIFY(!hasColour(image({.isInColour = false})));
        QVERIFY(!hasColour(image({.isWholeGame = true, .isInColour = false})));
        for (const DiagramOptions& options : {DiagramOptions{.firstMove = 2},
                                              {.lastMove = 3},
                                              {.showsNumbers = false},
                                              {.showsNames = false},
                                              {.showsMarks = false},
                                              {.caption = "第1図"}})
            QVERIFY(image(options) != image({}));
        QVERIFY(image({.isWholeGame = true, .showsVariations = false}) != image({.isWholeGame = true}));

        QXmlStreamReader svg(written("a.svg", {.caption = "<a> & b"}));
        QSet<QString> elements;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement)
                elements << svg.name().toString();
        }
        QCOMPARE(svg.error(), QXmlStreamReader::NoError);
        QVERIFY(elements.contains("path"));
        QVERIFY(!elements.contains("image"));
        QVERIFY(!elements.contains("text"));

        for (const bool isWholeGame : {false, true}) {
            const QByteArray pdf = written("a.pdf", {.isWholeGame = isWholeGame});
            QCOMPARE(pageCountOf(pdf), 1);
            QVERIFY(!pdf.contains("/Subtype /Image"));
        }
    }

    void aPrinterGetsThePagesThatItAskedFor() {
        Record record = recordOf("othello", "f5");
        record.tree.setComment(1, QString("長い解説です。\n").repeated(250).toStdString());
        const DiagramRequest request = requestFor(record, {.isWholeGame = true});
        QCOMPARE(pagesOf(request).size(), 3);
        const QTemporaryDir folder;
        const auto print = [&](const char* ranges) {
            QPdfWriter printer(folder.filePath("printed.pdf"));
            printer.setPageRanges(QPageRanges::fromString(ranges));
            printDiagram(request, printer);
        };
        print("2-3");
        QCOMPARE(pageCountOf(readBytes(folder.filePath("printed.pdf"))), 2);
        QVERIFY_THROWS_EXCEPTION(RecordError, print("4"));
    }

    void theDialogPreviewsCopiesAndSaves_data() { everyGameIsDrawnInEveryFormat_data(); }

    void theDialogPreviewsCopiesAndSaves() {
        QFETCH(QString, game);
        WindowFixture fixture;
        QVERIFY(!fixture.find<QAction>("diagram").isEnabled());
        const Record record = annotated(allGames().game(game.toStdString()));
        fixture.openFile(
            fixture.writeFile("game.sanban", makeRecordIo(allGames()).bytesOf(record, "sanban")));
        fixture.trigger("diagram");
        auto& dialog = fixture.find<DiagramDialog>();
        const auto& preview = fixture.find<DiagramPreview>({}, &dialog);
        waitFor(dialog);
        QCOMPARE(fixture.find<QSpinBox>("lastMove", &dialog).value(), 4);
        QVERIFY(hasColour(preview.image()));

        fixture.find<QCheckBox>("colour", &dialog).click();
        fixture.find<QSpinBox>("lastMove", &dialog).setValue(3);
        fixture.press("copyDiagram");
        waitFor(dialog);
        QVERIFY(!preview.image().isNull());
        QVERIFY(!hasColour(preview.image()));
        // On a thread of its own, as in the dialog: a glyph's edge depends on what its thread drew before.
        auto expected = std::async(std::launch::async, [&] {
            return imageOf(pagesOf(requestFor(record, {.lastMove = 3, .isInColour = false})).front());
        });
        QCOMPARE(QGuiApplication::clipboard()->image(), expected.get());

        fixture.find<QRadioButton>("wholeGame", &dialog).click();
        fixture.press("saveDiagram");
        fixture.chooseFile(fixture.path("game 1.5"));
        waitFor(dialog);
        QCOMPARE(fixture.text("diagramStatus"), "Saved game 1.5.pdf.");
        QCOMPARE(pageCountOf(readBytes(fixture.path("game 1.5.pdf"))), 1);

        fixture.press("closeDiagram");
        fixture.trigger("print");
        QVERIFY(fixture.find<QRadioButton>("wholeGame", fixture.dialog()).isChecked());
        QVERIFY(!fixture.find<QCheckBox>("colour", fixture.dialog()).isChecked());
    }

    void aFailedSaveIsToldAndKeepsTheDialogOpen() {
        WindowFixture fixture;
        Settings settings(fixture.path("other.ini"));
        const DiagramRequest request = requestFor(recordOf("othello", "f5"));
        const auto askForFile = [&](QWidget*, const auto&, const auto& chosen) {
            chosen(fixture.path("missing/a.png"));
        };
        const QPointer dialog =
            new DiagramDialog(request, request.line(), settings, askForFile, &fixture.window());
        dialog->open();
        dialog->findChild<QPushButton*>("saveDiagram")->click();
        dialog->reject();
        waitFor(*dialog);
        QVERIFY(dialog->isVisible());
        QVERIFY(fixture.text("diagramStatus").contains("a.png: "));
        delete dialog;
    }

    void theCommandDrawsWithNoDisplay_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("svg") << "in.txt out.svg --move 1" << 0 << "";
        QTest::newRow("whole game") << "in.txt out.pdf --whole-game --lang ja" << 0 << "";
        QTest::newRow("no such move") << "in.txt out.png --move 3 --lang en" << 1 << "ends at move 2";
        QTest::newRow("no such file") << "other.txt out.png" << 1 << "other.txt";
        QTest::newRow("bad number") << "in.txt out.png --move x" << 2 << "--move must be";
        QTest::newRow("bad extension") << "in.txt out.gif" << 2 << ".png or .svg or .pdf";
        QTest::newRow("pages as PNG") << "in.txt out.png --whole-game" << 2 << "must end in .pdf";
    }

    void theCommandDrawsWithNoDisplay() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        writeBytes(folder.filePath("in.txt"), "f5d6");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(SANBAN_PROGRAM, QStringList("diagram") + arguments.split(' '));
        QVERIFY(process.waitForFinished(patience));
        const QString errors = process.readAllStandardError();
        QVERIFY2(errors.contains(message), qPrintable(errors));
        QCOMPARE(process.exitCode(), status);
        QCOMPARE(QFileInfo(folder.filePath(arguments.section(' ', 1, 1))).size() > 0, status == 0);
    }

private:
    static void paint(const Drawing& page) {
        QImage image(1, 1, QImage::Format_RGB32);
        QPainter painter(&image);
        page.paint(painter);
    }
};

QTEST_MAIN(DiagramTest)
#include "diagram_test.moc"
