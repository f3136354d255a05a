#include "core/network/discovery.h"
#include "tests/support/tables.h"

#include <QNetworkInterface>

using namespace sanban;
using namespace sanban::network;

/// It broadcasts, so it runs only through `in-own-network`.
class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (const QNetworkInterface& link : QNetworkInterface::allInterfaces()) {
            if (link.flags().testFlag(QNetworkInterface::IsUp) && link.name() != "lo" &&
                !link.name().startsWith("sanban"))
                QFAIL("This is not a network namespace of the test's own.");
        }
    }

    void aListedGameIsFoundAndItsHostIsAsked() {
        Record record = recordOf("dobutsu", "");
        record.seats = {Seat{"はな"}, remoteSeat()};
        Party listed;
        Party unlisted;
        record.clock = {std::chrono::minutes(5)};
        SavedTable table = Host::newTable(record, QHostAddress::AnyIPv4, 0, true);
        table.name = "はな";
        const Invitation invitation = listed.host(table);
        unlisted.host(Host::newTable(record, QHostAddress::AnyIPv4, 0, false));
        QCOMPARE(invitation.host, "192.0.2.1");

        const Finder finder;
        WAIT_UNTIL(!finder.games().isEmpty());
        const NearbyGame found{
            {"192.0.2.1", invitation.port}, "dobutsu", "はな", true, record.options, record.clock};
        QCOMPARE(finder.games(), QList{found});

        Party guest;
        for (const bool isAdmitted : {false, true}) {
            guest.join(found.place);
            WAIT_UNTIL(listed.asHost().knock() && guest.asGuest().link() == Guest::Link::Knocking);
            QCOMPARE(guest.table().session(), nullptr);
            QCOMPARE(listed.asHost().knock()->hello.name, "Taro");
            listed.asHost().answerKnock(listed.asHost().knock()->hello.token, isAdmitted);
            WAIT_UNTIL(isAdmitted ? guest.isPlaying() : guest.endedBy == reason::notAdmitted);
        }
        // One yes is enough to come back.
        guest.join(found.place);
        WAIT_UNTIL(guest.isPlaying());
        WAIT_UNTIL(!finder.games().at(0).hasOpenSeat);
        QCOMPARE(finder.games().size(), 1);
        listed.leave();
        WAIT_UNTIL(finder.games().isEmpty());
    }
};

QTEST_GUILESS_MAIN(DiscoveryTest)
#include "discovery_test.moc"
