#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

namespace {

QStringList placeholdersIn(const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression("%\\d").globalMatch(text))
        found += match.captured();
    found.sort();
    return found;
}

} // namespace

/// Checks the Japanese and the hiragana that the program embeds against a fresh list of the texts in the
/// sources.
class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextHasItsJapanese() {
        QTranslator japanese;
        QVERIFY(japanese.load(":/translations/sanban_ja.qm"));
        QTranslator hiragana;
        QVERIFY(hiragana.load(":/translations/sanban_ja_Hira.qm"));
        QFile list(QCoreApplication::applicationDirPath() + "/../tests/texts.ts");
        QVERIFY(list.open(QIODevice::ReadOnly));
        const QRegularExpression kanjiOrKatakana("\\p{sc=Han}|\\p{sc=Katakana}");
        QStringList faults;
        QString context;
        int count = 0;
        for (QXmlStreamReader xml(&list); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            if (xml.name() != u"source")
                continue;
            ++count;
            const QString source = xml.readElementText();
            const QString translation = japanese.translate(context.toUtf8(), source.toUtf8());
            // An expert's text may have no hiragana, but dobutsu's words and those that all games share need
            // it.
            QString kana = hiragana.translate(context.toUtf8(), source.toUtf8());
            const bool isKanaWrong =
                kana.isEmpty() ? context.startsWith("Dobutsu") || context == "Presentation"
                               : placeholdersIn(kana) != placeholdersIn(source) ||
                                     kana.remove("ライオン").remove("オセロ").contains(kanjiOrKatakana);
            // lupdate marks a translation that it has guessed from a similar text with "{1/?}".
            const bool isGuess = (translation + kana).contains("?}");
            if (translation.isEmpty() || placeholdersIn(translation) != placeholdersIn(source) ||
                isKanaWrong || isGuess)
                faults += context + ": " + source;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(count > 300);
    }
};

QTEST_GUILESS_MAIN(TranslationTest)
#include "translation_test.moc"
