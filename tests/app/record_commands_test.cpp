#include "core/record/files.h"
#include "tests/app/program.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sanban;

/// What the commands that read records say on standard error, and when they leave a file alone.
class RecordCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheAssumedEncodingAndTakesAnother() {
        const QString file = write("gbk.sgf", "(;GM[4]PB[\xcd\xf5];B[hh])");
        QCOMPARE(run({"show", file}), 0);
        QVERIFY2(m_errors.contains("Shift_JIS was assumed. --encoding"), qPrintable(m_errors));
        QCOMPARE(run({"show", file, "--encoding", "gbk"}), 0);
        QVERIFY(m_output.contains("王"));
        QCOMPARE(m_errors, "");
        QCOMPARE(run({"convert", file, m_home.filePath("utf8.sgf"), "--encoding", "GB2312"}), 0);
        QVERIFY(readBytes(m_home.filePath("utf8.sgf")).contains("PB[王]"));
        QCOMPARE(run({"review", file, "--encoding", "klingon"}), 2);
        QVERIFY(m_errors.contains("must be one of UTF-8, Shift_JIS"));
    }

    void printsASharedWarningOnce() {
        const QString file = write("many.ggf", QByteArray("(;GM[Othello]RB[1]B[f5];)\n").repeated(3));
        QCOMPARE(run({"show", file}), 0);
        QCOMPARE(m_errors.count("warning"), 1);
        QVERIFY2(m_errors.contains("game 1 and 2 more: Sanban does not keep these: RB."),
                 qPrintable(m_errors));
    }

    void neverReplacesItsInputAtALoss_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("marks.sgf") << QByteArray("(;GM[4];B[hh]LN[aa:hh])") << "did not read or keep";
        QTest::newRow("title.txt") << QByteArray("My best game\nf5d6") << "did not read or keep";
        QTest::newRow("names.txt") << QByteArray("[Black \"Aki\"]\n1. f5 d6") << "player names";
        QTest::newRow("assumed.sgf") << QByteArray("(;GM[4]PB[\xcd\xd5];B[hh])") << "--encoding";
        QTest::newRow("bad-game.ggf")
            << QByteArray("(;GM[Othello]B[f5];)(;GM[Othello]B[a1];)") << "other games";
    }

    void neverReplacesItsInputAtALoss() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString file = write(QTest::currentDataTag(), bytes);
        QCOMPARE(run({"convert", file, file}), 1);
        QVERIFY2(m_errors.contains(cause), qPrintable(m_errors));
        QCOMPARE(readBytes(file), bytes);
    }

    void replacesItsInputWhenNothingIsLost() {
        const QString file = write("plain.txt", "1. F5 D6");
        QCOMPARE(run({"convert", file, file}), 0);
        QCOMPARE(readBytes(file), "f5d6\n");
    }

    void saysWhatAnOptionTakes() {
        QCOMPARE(run({"inspect", "gomoku", "--size", "21"}), 2);
        QVERIFY2(m_errors.contains("--size must be a number from 9 to 20, not '21'."), qPrintable(m_errors));
        QCOMPARE(run({"inspect", "gomoku", "--fouls", "no"}), 2);
        QVERIFY(m_errors.contains("--fouls must be one of refuse, lose, not 'no'."));
        QCOMPARE(run({"inspect", "othello", "--size", "8"}), 2);
        QVERIFY(m_errors.contains("othello has no option --size."));
    }

    void readsPositionLinesAsPeopleTypeThem() {
        const QByteArray starred =
            "---------------------------O*------*O---------------------------* moves f5\n";
        QCOMPARE(run({"inspect", "othello"}, "startpos moves f5\nSTARTPOS MOVES F5\n" + starred), 0);
        const QStringList answers = m_output.split(u'\n');
        QCOMPARE(answers[1], answers[0]);
        QCOMPARE(answers[2], answers[0]);
        QCOMPARE(run({"inspect", "othello"}, "startpos f5\n"), 1);
        QVERIFY2(m_output.contains("must come before the moves"), qPrintable(m_output));
    }

private:
    QString write(const QString& name, const QByteArray& bytes) const {
        writeBytes(m_home.filePath(name), bytes);
        return m_home.filePath(name);
    }

    int run(const QStringList& arguments, const QByteArray& input = {}) {
        QProcess process;
        startProgram(process, "sanban-cli", arguments, m_home.path());
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        m_output = QString::fromUtf8(process.readAllStandardOutput());
        m_errors = QString::fromUtf8(process.readAllStandardError());
        return process.exitCode();
    }

    QTemporaryDir m_home;
    QString m_output;
    QString m_errors;
};

QTEST_GUILESS_MAIN(RecordCommandsTest)
#include "record_commands_test.moc"
