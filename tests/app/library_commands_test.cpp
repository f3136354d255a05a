#include "core/record/files.h"
#include "core/record/record_io.h"
#include "tests/app/program.h"
#include "tests/support/random_games.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace sanban;

/// `library` and `explore`, in the real program.
class LibraryCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home = std::make_unique<QTemporaryDir>(); }

    void addsFindsAndExplores() {
        const QString file = m_home->filePath("Club.ggf");
        writeBytes(file,
                   "(;GM[Othello]PB[Aki]PW[Ben]DT[2001.02.03]B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5];)"
                   "(;GM[Othello]PB[Ben]PW[Aki]DT[2011.02.03]B[f5]W[f6];)");
        QCOMPARE(run({"library", "add", file, file}), 0);
        QCOMPARE(lastLine()["added"], 2);
        QCOMPARE(lastLine()["duplicates"], 2);
        QCOMPARE(lastLine()["failed"], 0);

        QCOMPARE(run({"explore", "othello"}, "startpos moves f5\n"), 0);
        QCOMPARE(lastLine()["games"], 2);
        QCOMPARE(lastLine()["played"], (QJsonObject{{"d6", 1}, {"f6", 1}}));
        QCOMPARE(lastLine()["results"].toObject()["d6"], (QJsonArray{1, 0, 0}));
        QCOMPARE(run({"explore", "othello", "--years", "2010-"}, "startpos moves f5 f6\n"), 0);
        QCOMPARE(lastLine()["games"], 1);
        QCOMPARE(lastLine()["opening"], "Diagonal Opening");

        QCOMPARE(run({"show", file}), 0);
        const QByteArray shown = m_output;
        QCOMPARE(run({"library", "find", "othello"}), 0);
        QCOMPARE(m_output, shown);
        for (const QStringList& filter : {QStringList{"--player", "aki", "--side", "second"},
                                          {"--position", "startpos moves d3 c3"},
                                          {"--opening-name", "diagonal opening"}}) {
            QCOMPARE(run(QStringList{"library", "find", "othello"} + filter), 0);
            QCOMPARE(m_output, shown.mid(shown.indexOf('\n') + 1));
        }

        QCOMPARE(run({"library", "rename", m_home->path().section('/', -1), "Mine"}), 0);
        QCOMPARE(run({"library", "list"}), 0);
        QCOMPARE(lastLine(), (QJsonObject{{"collection", "Mine"}, {"game", "othello"}, {"games", 2}}));
        QCOMPARE(run({"library", "export", "othello", m_home->filePath("out.ggf"), "--result", "first"}), 0);
        QCOMPARE(lastLine()["exported"], 1);
        QCOMPARE(run({"library", "remove", "Mine"}), 0);
        QCOMPARE(lastLine()["removed"], 2);
    }

    void refusesWhatIsWrong() {
        for (const QStringList& arguments : {QStringList{"library"},
                                             {"library", "add"},
                                             {"library", "burn"},
                                             {"library", "find", "chess"},
                                             {"library", "find", "othello", "--years", "soon"},
                                             {"explore", "othello", "--side", "first"},
                                             {"explore", "othello", "--opening-name", "Sicilian"}})
            QCOMPARE(run(arguments), 2);
        QCOMPARE(run({"library", "add", m_home->filePath("missing.sgf")}), 1);
        QCOMPARE(lastLine()["failed"], 1);
        QCOMPARE(run({"library", "remove", "None"}), 1);
        QCOMPARE(run({"library", "find", "othello", "--position", "startpos moves a1"}), 1);
        QCOMPARE(run({"explore", "othello"}, "startpos moves a1\n"), 1);
        QVERIFY(lastLine().contains("error"));
    }

    void theNextImportCompletesOneThatWasKilled() {
        // Enough for several batches. Each game is there under many names, which makes it many games.
        constexpr int count = 20'000;
        const Game& game = allGames().game("othello");
        const RecordIo io = makeRecordIo(allGames());
        Random random(5);
        QByteArrayList samples;
        for (int index = 0; index < 50; ++index) {
            const Record whole = randomGame(game, random, "NAME", "Ben");
            samples += io.bytesOf(recordUpTo(whole, whole.tree.mainLine()[8]), "ggf");
        }
        QByteArray bytes;
        for (int index = 0; index < count; ++index)
            bytes += QByteArray(samples[index % 50]).replace("NAME", QByteArray::number(index));
        const QString file = m_home->filePath("many.ggf");
        writeBytes(file, bytes);
        const QStringList adding{"library", "add", file};
        const QByteArray questions =
            "startpos\nstartpos moves f5\nstartpos moves f5 d6\nstartpos moves f5 f6 e6\n";

        QElapsedTimer timer;
        timer.start();
        QCOMPARE(run(adding), 0);
        const qint64 whole = timer.elapsed();
        QCOMPARE(run({"explore", "othello"}, questions), 0);
        const QByteArray expected = m_output;
        QVERIFY(QFile::remove(m_home->filePath("library.sqlite")));

        int kept = 0;
        for (int round = 1; round <= 7; ++round) {
            QProcess process;
            startProgram(process, "sanban-cli", adding, m_home->path());
            QVERIFY(process.waitForStarted());
            process.waitForFinished(static_cast<int>(whole * (round - 1) / 7) + random.below(whole / 7 + 1));
            process.kill();
            process.waitForFinished();
            QCOMPARE(run({"explore", "othello"}, "startpos\n"), 0);
            QVERIFY(lastLine()["games"].toInt() >= kept);
            kept = lastLine()["games"].toInt();
            QCOMPARE(run({"library", "list"}), 0);
            QCOMPARE(lastLine()["games"].toInt(), kept);
        }
        QCOMPARE(run(adding), 0);
        QCOMPARE(lastLine()["added"], count - kept);
        QCOMPARE(lastLine()["duplicates"], kept);
        QCOMPARE(run({"explore", "othello"}, questions), 0);
        QCOMPARE(m_output, expected);
    }

private:
    int run(const QStringList& arguments, const QByteArray& input = {}) {
        QProcess process;
        startProgram(process, "sanban-cli", arguments, m_home->path());
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        m_output = process.readAllStandardOutput();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QJsonObject lastLine() const {
        return QJsonDocument::fromJson(m_output.trimmed().split('\n').last()).object();
    }

    std::unique_ptr<QTemporaryDir> m_home;
    QByteArray m_output;
};

QTEST_GUILESS_MAIN(LibraryCommandsTest)
#include "library_commands_test.moc"
