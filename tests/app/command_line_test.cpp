#include "tests/app/program.h"
#include "tests/core/dobutsu/cached_table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace sanban;

namespace {

constexpr int patience = 600'000;

QList<QJsonObject> objectsIn(const QByteArray& lines) {
    QList<QJsonObject> objects;
    for (const QByteArray& line : lines.trimmed().split('\n'))
        objects += QJsonDocument::fromJson(line).object();
    return objects;
}

QStringList sorted(const QJsonValue& array) {
    QStringList list = array.toVariant().toStringList();
    list.sort();
    return list;
}

bool meets(const QJsonObject& answer, const QString& key, const QJsonValue& wanted) {
    if (key.endsWith("_in"))
        return wanted.toArray().contains(answer[key.chopped(3)]);
    if (key == "legal" || key == "best")
        return answer[key].isArray() && sorted(answer[key]) == sorted(wanted);
    return answer[key] == wanted;
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { dobutsu::foldersWithTable(); }

    void knownAnswers_data() {
        QTest::addColumn<QString>("path");
        const auto files = QDir(SANBAN_SOURCE_DIR "/tests/fixtures/cases").entryInfoList({"*.jsonl"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    /// A file's first line gives the arguments, and each other a position line and the keys expected.
    void knownAnswers() {
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        auto cases = objectsIn(file.readAll());
        const QStringList arguments = cases.takeFirst()["args"].toVariant().toStringList();
        QByteArray input;
        for (const QJsonObject& known : cases)
            input += known["in"].toString().toUtf8() + '\n';
        const Run result = run(arguments.join(' '), input);
        QCOMPARE(result.status, 0);
        const auto answers = objectsIn(result.out);
        QCOMPARE(answers.size(), cases.size());
        for (int index = 0; index < cases.size(); ++index) {
            const QJsonObject expected = cases[index]["expect"].toObject();
            for (const QString& key : expected.keys())
                QVERIFY2(meets(answers[index], key, expected[key]),
                         qPrintable(key + ": " + cases[index]["in"].toString()));
        }
    }

    void aBadLineGetsAnErrorAndTheRunGoesOn() {
        const Run result = run("inspect othello", "startpos moves f5 a1\n\xff\xfe\nstartpos moves f5\r\n");
        const auto answers = objectsIn(result.out);
        QCOMPARE(result.status, 1);
        QCOMPARE(answers.size(), 3);
        QVERIFY(answers[0]["error"].toString().startsWith("move 2, a1: "));
        QVERIFY(answers[1].contains("error"));
        QCOMPARE(answers[2]["turn"].toString(), "second");
    }

    void answersEachLineAtOnce() {
        QProcess process;
        startProgram(process, "sanban-cli", {"best", "othello", "--player", "greedy"}, m_home.path());
        process.write("startpos\n");
        QVERIFY(process.waitForReadyRead(patience));
        QVERIFY(objectsIn(process.readAll()).at(0).contains("move"));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(patience));
    }

    void wrongUsageIsStatusTwo() {
        for (const char* arguments :
             {"", "dance", "inspect", "inspect chess", "inspect othello --size 9", "inspect gomoku --size 8",
              "inspect gomoku --rule renju --size 19", "best gomoku --player greedy", "best othello",
              "best othello --player random --seed x", "perft othello -1", "play dobutsu --first cat",
              "solve othello --vcf", "engine othello --protocol usi",
              "match othello --first usi:x --second random",
              "match othello --first random --second random --sprt 20,0",
              "match othello --first random --second random --sprt 20",
              "match othello --first random --second random --sprt 0,nan"}) {
            const Run result = run(arguments);
            QVERIFY2(result.status == 2 && result.out.isEmpty() && !result.err.isEmpty(), arguments);
        }
        for (const char* arguments : {"--game chess", "--lang fr", "--what", "a b"})
            QVERIFY2(run(arguments, {}, "sanban").status == 2, arguments);
    }

    void aMatchCountsPairsAndStopsWhenItsTestIsDecided() {
        const QJsonObject whole =
            objectsIn(run("match gomoku --first level4 --second random --games 5").out).at(0);
        QCOMPARE(whole["wins"], 5);
        QCOMPARE(whole["pairs"], QJsonArray({0, 0, 0, 0, 2}));
        QVERIFY(!whole.contains("sprt"));

        const auto tested = [this](const QString& players) {
            return QJsonValue(objectsIn(run("match gomoku --sprt 0,50 " + players).out).at(0));
        };
        const QJsonValue stronger = tested("--first level4 --second random");
        QCOMPARE(stronger["sprt"]["result"], "elo1");
        QCOMPARE_LT(stronger["wins"].toInt(), 50);
        QCOMPARE(tested("--first random --second level4")["sprt"]["result"], "elo0");
        QCOMPARE(tested("--first level4 --second random --games 2")["sprt"]["result"], "undecided");
    }

    void reviewsAFile() {
        QFile file(m_home.filePath("game.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("h8 h9 i8 i9 j8 a1\n") > 0 && file.flush());
        const auto answers = objectsIn(run("review " + file.fileName()).out);
        QCOMPARE(answers.size(), 6);
        QCOMPARE(answers[0]["grade"], "best");
        QCOMPARE(answers[5]["move"], "a1");
        QCOMPARE(answers[5]["why"], "It left an open three unanswered.");
        QCOMPARE(run("review nothing.txt").status, 1);
    }

    void aReviewCountsDiscsShowsLinesAndCanBeDeepened() {
        QFile file(m_home.filePath("othello.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("f5f6e6f4g7\n") > 0 && file.flush());
        const QString review = "review " + file.fileName();
        const QByteArray usual = run(review + " --summary").out;
        const auto answers = objectsIn(usual);
        QCOMPARE(answers.size(), 6);
        QCOMPARE(answers[0]["loss"], 0);
        QVERIFY(!answers[0].contains("line"));
        QVERIFY(answers[4]["loss"].toInt() >= 6);
        QCOMPARE(answers[4]["exact"], false);
        QCOMPARE(answers[4]["line"][0], answers[4]["best"]);
        QCOMPARE(answers[4]["why"], "It gave up the corner h8.");
        QVERIFY(answers[4]["reply"].toArray().size() > 4);
        QCOMPARE(answers[5]["summary"]["turningPoint"], 5);
        QCOMPARE(run(review + " --summary --threads 1").out, usual);

        const QByteArray deeper = run(review + " --summary --time 200").out;
        QVERIFY(deeper != usual);
        QCOMPARE(run(review + " --summary --effort 2").out, deeper);
        for (const char* wrong : {" --effort 0", " --effort 2 --time 200"})
            QCOMPARE(run(review + wrong).status, 2);
    }

    void helpAndVersion() {
        for (const char* program : {"sanban", "sanban-cli"}) {
            QVERIFY(run("--help", {}, program).out.contains("Usage"));
            QVERIFY(run("--version", {}, program)
                        .out.contains(qPrintable(QCoreApplication::applicationVersion())));
        }
    }

    void theWindowTakesQtsOwnOptions() {
        for (const char* arguments :
             {"-platform offscreen --version", "-session 1_2 -style=fusion -reverse -v"})
            QVERIFY2(run(arguments, {}, "sanban").status == 0, arguments);
        QCOMPARE(run("-platform", {}, "sanban").status, 2);
    }

    void outputThatCannotBeWrittenIsAFailure() {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full");
        for (const QString arguments : {"perft othello 1", "inspect othello", "--help", "perft --help",
                                        "play othello --first random --second random"}) {
            QProcess process;
            process.setStandardOutputFile("/dev/full");
            startProgram(process, "sanban-cli", arguments.split(' '), m_home.path());
            process.write("startpos\n");
            process.closeWriteChannel();
            QVERIFY(process.waitForFinished(patience));
            QVERIFY2(process.exitCode() == 1, qPrintable(arguments));
            QVERIFY(process.readAllStandardError().contains("could not be written"));
        }
    }

    void theDefaultRuleFollowsTheSize() {
        const QByteArray line = "startpos moves c5 c9 d5 g9 e4 i3 e3 a1\n";
        QCOMPARE(objectsIn(run("inspect gomoku", line).out)[0]["forbidden"].toObject().keys(),
                 QStringList{"e5"});
        QVERIFY(run("inspect gomoku --size 9", line).out.contains("\"forbidden\":{}"));
    }

    void perftPrintsOnlyTheCountAndLogsElsewhere() {
        const Run result = run("perft dobutsu 4 --verbose");
        QCOMPARE(result.out.trimmed(), "976");
        QVERIFY(result.err.contains("[info]"));
        QVERIFY(QFileInfo(m_home.filePath("logs/sanban-cli.log")).size() > 0);
    }

    void playsInTheTerminal() {
        const QByteArray out =
            run("play gomoku --second human", "h8\nh8\nwhat\na1\ni8\na2\nj8\na3\nk8\nb1\nl8\n").out;
        for (const char* text : {"There is already a stone there.", "j8 [three]", "k8 [straight-four]",
                                 "Result: first wins (five)"})
            QVERIFY2(out.contains(text), text);
        QVERIFY(run("play othello --first priority --second level1").out.contains("Result: "));
    }

    void everyListedPuzzleHasALegalLine() {
        for (const QString game : {"gomoku", "othello", "dobutsu"}) {
            const Run listed = run("puzzles " + game);
            QCOMPARE(listed.status, 0);
            const auto puzzles = objectsIn(listed.out);
            QCOMPARE_GE(puzzles.size(), 500);
            QByteArray lines;
            for (const QJsonObject& puzzle : puzzles) {
                QCOMPARE_GT(puzzle["rating"].toInt(), 0);
                QVERIFY(!puzzle["themes"].toArray().isEmpty());
                QVERIFY(puzzle["tempting"].isString());
                const QString moves = puzzle["line"].toVariant().toStringList().join(' ');
                lines += (puzzle["position"].toString() + " moves " + moves + '\n').toUtf8();
            }
            QCOMPARE(run("inspect " + game, lines).status, 0);
            const auto retired = objectsIn(run("puzzles --retired " + game).out);
            QVERIFY(retired.first().contains("position"));
            QVERIFY(!retired.first().contains("tempting"));
        }
        QCOMPARE(run("puzzles chess").status, 2);
        QCOMPARE(run("puzzles").status, 2);
    }

private:
    struct Run {
        int status;
        QByteArray out;
        QByteArray err;
    };

    Run run(const QString& arguments, const QByteArray& input = {}, const char* program = "sanban-cli") {
        QProcess process;
        startProgram(process, program, arguments.split(' ', Qt::SkipEmptyParts), m_home.path());
        process.write(input);
        process.closeWriteChannel();
        const bool exited = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QTemporaryDir m_home;
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
