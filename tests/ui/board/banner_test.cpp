#include "ui/shell/banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTest>

using sanban::ui::Banner;

class BannerTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_window = std::make_unique<QWidget>();
        m_banner = new Banner(m_window.get());
        m_page = new QWidget;
        (new QVBoxLayout(m_window.get()))->addWidget(m_page);
        m_window->resize(683, 384);
        m_window->show();
    }

    void cleanup() { m_window.reset(); }

    void itFloatsInsideTheWindowAndShiftsNothing() {
        const QRect page = m_page->geometry();
        m_banner->tell("save", "Short.");
        QCoreApplication::processEvents();
        QVERIFY(m_banner->width() < m_window->width() / 2);
        m_banner->tell("open", QString("A long message. ").repeated(12) + QString(300, 'x'));
        QCoreApplication::processEvents();
        QCOMPARE(m_page->geometry(), page);
        QVERIFY(m_window->rect().contains(m_banner->geometry()));
        QVERIFY(m_banner->isAncestorOf(m_window->childAt(m_banner->geometry().center())));
        m_window->resize(500, 300);
        QTRY_VERIFY(m_window->rect().contains(m_banner->geometry()));
    }

    void itCanTakeRoomSoThatItCoversNothing() {
        const QRect page = m_page->geometry();
        m_banner->setTakesRoom(true);
        m_banner->tell("save", "Short.");
        QTRY_VERIFY(!m_page->geometry().intersects(m_banner->geometry()));
        m_banner->withdraw("save");
        QTRY_COMPARE(m_page->geometry(), page);
    }

    void withdrawingATopicRemovesOnlyItsMessages() {
        m_banner->tell("save", "One");
        m_banner->tell("open", "Two");
        m_banner->tell("save", "Three");
        QCOMPARE(shown(), "One\nTwo\nThree");
        m_banner->withdraw("save");
        QCOMPARE(shown(), "Two");
        m_banner->withdraw("open");
        QVERIFY(m_banner->isHidden());
    }

    void closingForgetsWhatWasShown() {
        m_banner->tell("save", "One");
        m_banner->findChild<QPushButton*>("closeBanner")->click();
        QVERIFY(m_banner->isHidden());
        m_banner->tell("open", "Two");
        QCOMPARE(shown(), "Two");
    }

    void anActionRemovesItsMessageAndMayTellAnother() {
        m_banner->tell("profile", "Removed.", Banner::Tone::Calm,
                       {"Undo", [this] { m_banner->tell("profile", "Restored.", Banner::Tone::Calm); }});
        QTest::mouseClick(m_banner->findChild<QPushButton*>("bannerAction"), Qt::LeftButton);
        QCOMPARE(shown(), "Restored.");
        QCOMPARE(m_banner->findChild<QPushButton*>("bannerAction"), nullptr);
    }

private:
    QString shown() const { return m_banner->findChild<QLabel*>("trouble")->text(); }

    std::unique_ptr<QWidget> m_window;
    QWidget* m_page = nullptr;
    Banner* m_banner = nullptr;
};

QTEST_MAIN(BannerTest)
#include "banner_test.moc"
