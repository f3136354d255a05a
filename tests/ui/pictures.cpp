// Makes the pictures of the README and the manual from the real window, in English and Japanese. Run it with
// `cmake --build build --target pictures`.
#include "tests/support/hosting.h"
#include "tests/support/level_games.h"
#include "tests/support/screenshot.h"
#include "ui/network/invitation_card.h"
#include "ui/play/review_panel.h"

using namespace sanban;

namespace {

constexpr QSize windowSize(960, 660);

Record gameBetween(std::string_view id, int firstLevel, int secondLevel, std::uint64_t seed) {
    Random random(seed);
    Record record = gameBetweenLevels(allGames().game(id), {firstLevel, secondLevel}, random);
    record.seats = {Seat{{}, levelId(firstLevel)}, Seat{{}, levelId(secondLevel)}};
    return record;
}

class Photographer : WindowFixture {
public:
    explicit Photographer(const QString& language)
        : WindowFixture(language, makePresentations(allGames())), m_language(language) {
        window().resize(windowSize);
        trigger("light");
    }

    void takeAll() {
        take("launcher");
        openSetUp("othello");
        take("set-up");
        dialog()->reject();
        focus();
        window().guide().showMap(presentation("dobutsu"));
        take("lessons");
        takeHint();
        takeReview();
        takeStudy();
        takeLibrary();
        takeInvitation();
        saveOverview({"launcher", "hint", "review", "study"});
    }

private:
    static void save(const QPixmap& picture, const QString& file) {
        if (!picture.save(SANBAN_SOURCE_DIR "/docs/" + file, nullptr, 0))
            qFatal("Cannot write %s", qPrintable(file));
    }

    void take(const QString& name) {
        settle();
        m_pictures[name] = screenshotOf(window());
        save(m_pictures[name], QString("manual/%1/%2.png").arg(m_language, name));
    }

    void awaitEngine() const {
        waitUntil([this] { return analyst().isIdle(); });
        settle();
    }

    void takeHint() {
        Record record = recordOf("dobutsu", "1d1c 2b2c");
        record.seats[1] = {{}, levelId(1), true};
        resume(record);
        trigger("hint");
        awaitEngine();
        take("hint");
    }

    void takeReview() {
        Record record = gameBetween("othello", 5, 6, 7);
        record.seats[0] = {};
        navigator().showGame(record, {});
        trigger("reviewing");
        waitUntil([this] { return find("turningPoint").isVisible(); });
        press("turningPoint");
        take("review");
    }

    void takeStudy() {
        navigator().showGame(recordOf("gomoku", "h8 i9 j6", {{"rule", "renju"}}), {});
        const NodeId fork = model().record().current;
        for (const char* line : {"i8 i7 k5", "g7 i7", "i7 i8 j8 h10"}) {
            model().goTo(fork);
            click(line);
        }
        trigger("analysis");
        QTest::qWait(2000);
        take("study");
        trigger("analysis");
        page().discardUnsavedWork();
    }

    void takeLibrary() {
        for (int index = 0; index < 60; ++index) {
            Record record = gameBetween("othello", 4 + index % 4, 4 + index / 4 % 4, index);
            for (Seat& seat : record.seats)
                seat = {presentation("othello").playerName(seat.player).toStdString()};
            writeFile(QString("Sanban/%1.sanban").arg(index),
                      makeRecordIo(allGames()).bytesOf(record, "sanban"));
        }
        window().libraryGuide().showLibrary({&presentation("othello"), ui::LibraryPage::Tab::Games});
        settle();
        trigger("importFolder");
        chooseFile(path("Sanban"));
        focus();
        QTest::qWait(1000);
        press("closeBanner");
        take("library");
    }

    /// The window hosts on loopback alone, so the card is given a made-up address of a home network.
    void takeInvitation() {
        network::Invitation invitation = hostInWindow(*this, "gomoku");
        invitation.host = "192.168.1.20";
        QWidget& card = find("invitationCard");
        card.hide();
        (new ui::InvitationCard({invitation}, *card.parentWidget(), [] {}))->show();
        take("friends");
        window().network().closeTable();
    }

    void saveOverview(const QStringList& names) const {
        constexpr int gap = 8;
        const QSize cell = windowSize + QSize(gap, gap);
        QPixmap overview(2 * cell + QSize(gap, gap));
        overview.fill(window().palette().mid().color());
        for (int index = 0; index < names.size(); ++index)
            QPainter(&overview).drawPixmap(gap + index % 2 * cell.width(), gap + index / 2 * cell.height(),
                                           m_pictures[names[index]]);
        save(overview, QString("images/screens-%1.png").arg(m_language));
    }

    QString m_language;
    QMap<QString, QPixmap> m_pictures;
};

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    for (const char* language : {"en", "ja"})
        Photographer(language).takeAll();
}
