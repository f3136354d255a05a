#define QT_STATICPLUGIN

#include "tests/ui/board/board_fixture.h"
#include "ui/common/screen_reader.h"
#include "ui/shell/banner.h"

#include <QAccessible>
#include <QAccessibleBridge>

using namespace sanban;

namespace {

/// Collects the events that Orca speaks. As Orca does, it reads a notification's text only afterwards.
struct Listener : QAccessibleBridge {
    static inline QList<QAccessible::Id> notifications;
    static inline QStringList announcements;
    static inline int focusEvents = 0;

    void setRootObject(QAccessibleInterface* /*root*/) override {}

    void notifyAccessibilityUpdate(QAccessibleEvent* event) override {
        focusEvents += event->type() == QAccessible::Focus ? 1 : 0;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            announcements += static_cast<QAccessibleAnnouncementEvent*>(event)->message();
#endif
        const QAccessibleInterface* source = event->accessibleInterface();
        if (event->type() == QAccessible::ObjectShow && source != nullptr &&
            source->role() == QAccessible::Notification)
            notifications += event->uniqueId();
    }

    static QStringList takeSpeech() {
        QStringList speech = std::exchange(announcements, {});
        for (const QAccessible::Id id : std::exchange(notifications, {})) {
            if (const QAccessibleInterface* notification = QAccessible::accessibleInterface(id))
                speech += notification->text(QAccessible::Name);
        }
        return speech;
    }
};

} // namespace

/// With no screen reader running, Qt calls no update handler, but it still passes events to bridge plugins.
class ListenerPlugin : public QAccessibleBridgePlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QAccessibleBridgeFactoryInterface_iid FILE "listener.json")

public:
    QAccessibleBridge* create(const QString& /*key*/) override { return new Listener; }
};

Q_IMPORT_PLUGIN(ListenerPlugin)

class ScreenReaderTest : public QObject {
    Q_OBJECT

private slots:
    void init() { Listener::takeSpeech(); }

    void quickMessagesAreAllSpokenAndLeaveTheFocusAlone() {
        BoardFixture board("othello");
        Listener::focusEvents = 0;
        board.view.announce("Black f5");
        board.view.announce({});
        board.view.announce("White f6");
        QCOMPARE(Listener::takeSpeech(), QStringList({"Black f5", "White f6"}));
        QCOMPARE(Listener::focusEvents, 0);
    }

    void theSameRefusalIsSpokenEachTime() {
        const BoardFixture board("othello");
        board.click(0);
        board.click(0);
        const QString why = board.view.bubble().text();
        QVERIFY(!why.isEmpty());
        QCOMPARE(Listener::takeSpeech(), QStringList({why, why}));
    }

    void aBannerIsSpoken() {
        QWidget window;
        (new ui::Banner(&window))->tell("save", "The disk is full.");
        QCOMPARE(Listener::takeSpeech(), QStringList("The disk is full."));
    }

    void aMessageOutlivesItsSourceButOldOnesDoNotPileUp() {
        QWidget window;
        auto page = std::make_unique<QWidget>(&window);
        ui::tellScreenReader(*page, "You won");
        page.reset();
        QCOMPARE(Listener::takeSpeech(), QStringList("You won"));
        for (int count = 0; count < 100; ++count)
            ui::tellScreenReader(window, QString::number(count));
        QCOMPARE(Listener::takeSpeech().back(), "99");
        QVERIFY(window.children().size() <= 16);
    }
};

QTEST_MAIN(ScreenReaderTest)
#include "screen_reader_test.moc"
