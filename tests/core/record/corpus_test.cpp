#include "core/record/encoding.h"
#include "core/record/text.h"
#include "tests/core/record/record_tools.h"
#include "tests/fuzz/reader_check.h"

#include <QStringEncoder>
#include <QTest>

using namespace sanban;
using namespace sanban::test;

namespace {

QString widened(QString text) {
    for (QChar& letter : text) {
        if (letter.unicode() < 0x80 && letter.isLetterOrNumber())
            letter = QChar(letter.unicode() + (u'Ａ' - u'A'));
    }
    return text;
}

QStringList mainLines(const QByteArray& bytes) {
    const auto games = io().readBytes(bytes);
    QStringList lines;
    for (int index = 0; index < games->size(); ++index) {
        const Record record = games->load(index);
        lines << QString::fromStdString(record.game + record.start) << QString::number(record.tree.size())
              << QString::fromUtf8(idOf(games->summary(index).outcome.result));
        for (const std::string& move : mainMoves(record))
            lines << QString::fromStdString(move);
    }
    return lines;
}

} // namespace

/// Runs over every file in tests/fixtures/records.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("reader");
        QTest::addColumn<QByteArray>("bytes");
        for (const QString& reader : QDir(fixture({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QFileInfo& file : QDir(fixture(reader)).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(reader + u'/' + file.fileName()))
                    << reader << readBytes(file.filePath());
        }
    }

    void passesTheFuzzersChecksWholeAndCutShort() {
        QFETCH_GLOBAL(QString, reader);
        QFETCH_GLOBAL(QByteArray, bytes);
        QVERIFY(checkReader(reader.toStdString(), bytes.toStdString()) > 0);
        for (qsizetype size = 0; size < bytes.size(); size += 3)
            checkReader(reader.toStdString(), bytes.first(size).toStdString());
    }

    void survivesBeingSavedAgain() {
        QFETCH_GLOBAL(QString, reader);
        QFETCH_GLOBAL(QByteArray, bytes);
        if (reader.endsWith("lib") || reader.endsWith("wtb") || reader.endsWith("pos"))
            return;
        const QString text = decodeText(bytes);
        const auto marked = [&](QStringEncoder::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
        };
        const auto withEnds = [&](const char* end) { return QString(text).replace(u'\n', end).toUtf8(); };
        QByteArrayList forms{marked(QStringEncoder::Utf8),
                             marked(QStringEncoder::Utf16LE),
                             marked(QStringEncoder::Utf16BE),
                             encodeText(text, "CP932"),
                             withEnds("\r"),
                             withEnds(" \t\r\n\r\n"),
                             "\n\n" + text.trimmed().toUtf8() + '\x1a'};
        if (reader != "sanban") {
            forms << "Club night, 25 December\n" + text.toUtf8() << withEnds(",,\r\n");
            // Case tells the colours apart in FEN, and XML has rules of its own for case and for letters.
            if (!text.contains("[FEN") && !text.contains("&amp;"))
                forms << text.toLower().toUtf8() << text.toUpper().toUtf8();
            if (!reader.endsWith("rif"))
                forms << widened(text).toUtf8();
        }
        const QStringList expected = mainLines(bytes);
        for (const QByteArray& form : forms) {
            QCOMPARE(failureOf([&] { mainLines(form); }), "");
            QVERIFY2(mainLines(form) == expected, form.constData());
        }
    }
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "corpus_test.moc"
