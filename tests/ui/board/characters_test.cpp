#include "core/search/level.h"
#include "ui/characters/characters.h"
#include "ui/characters/face_widget.h"
#include "ui/characters/faces.h"

#include <QTest>

using namespace sanban;
using namespace sanban::ui;

class CharactersTest : public QObject {
    Q_OBJECT

private slots:
    void everyFaceAndMoodHasItsOwnPicture() {
        QStringList faces{"unknown", robotFace};
        for (int level = 1; level <= topLevel; ++level)
            faces += characterOf(level).face;
        for (const ProfilePicture& picture : profilePictures())
            faces += picture.face;
        QList<QImage> seen;
        for (const QString& face : faces) {
            for (const Mood mood : {Mood::Calm, Mood::Thinking, Mood::Winning, Mood::Losing}) {
                const QImage image = faceIcon(face, mood).pixmap(32).toImage();
                QVERIFY2(!seen.contains(image), qPrintable(face));
                seen += image;
            }
        }
    }

    void storedPictureIdsStayKnown() {
        QStringList ids;
        for (const ProfilePicture& picture : profilePictures())
            ids += picture.face;
        for (const char* id : {"cap", "pigtails", "curls", "bob", "glasses", "long-hair", "moustache", "bun",
                               "panda", "bear", "pig", "koala"})
            QVERIFY2(ids.contains(id), id);
    }

    void aLevelOutOfRangeGetsTheNearestCharacter() {
        QCOMPARE(characterOf(0).name, characterOf(1).name);
        QCOMPARE(characterOf(topLevel + 1).name, characterOf(topLevel).name);
    }

    void theWidgetFollowsItsMood() {
        FaceWidget widget(64);
        widget.setFace(robotFace);
        const QImage calm = widget.grab().toImage();
        widget.setMood(Mood::Winning);
        const QImage winning = widget.grab().toImage();
        QVERIFY(winning != calm);
    }
};

QTEST_MAIN(CharactersTest)
#include "characters_test.moc"
