#include "core/game/merge.h"
#include "core/record/record_io.h"
#include "core/record/sanban_format.h"
#include "core/record/text.h"
#include "tests/support/games.h"

using namespace sanban;

namespace {

Record playedGame(std::string_view moves) {
    Record record = recordOf("gomoku", moves);
    record.wasPlayed = true;
    return record;
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void theMainLineStopsAtTheHead() {
        Record record = playedGame("h8 h9");
        const NodeId tried = record.addStudied(2, Step::move("a1"));
        QCOMPARE(record.tree.mainLine(), (std::vector<NodeId>{0, 1, 2}));
        QCOMPARE(readSanban(writeSanban(record), allGames()).tree.head(), 2);
        record.tree.remove(tried);
        const NodeId added = record.tree.add(2, Step::move("b1"));
        QCOMPARE(record.tree.head(), added);
    }

    void movesBeyondTheHeadAreExportedAsAVariationOrNotAtAll() {
        const RecordIo io = makeRecordIo(allGames());
        Record record = playedGame("h8 h9");
        record.addStudied(record.addStudied(2, Step::move("a1")), Step::move("a2"));
        for (const char* extension : {"sanban", "sgf", "psq", "txt"})
            QCOMPARE(mainMoves(io.readBytes(io.bytesOf(record, extension))->load(0)).size(), 2);
        QVERIFY(io.bytesOf(record, "sgf").contains("W[an]"));
        QVERIFY(!io.losses(record, "sgf").contains("variations"));
        QVERIFY(io.losses(record, "txt").contains("variations"));
        QVERIFY(io.lineText(record, 4).contains("a2"));
    }

    void versionThreeOpensWhole() {
        const QString file = SANBAN_SOURCE_DIR "/tests/fixtures/records/sanban/version-3.sanban";
        const Record record = readSanbanFile(file, allGames());
        QVERIFY(record.wasPlayed);
        QCOMPARE(record.seats[1].profile, "guest");
        QCOMPARE(mainMoves(record), std::vector<std::string>{"f5"});
        QVERIFY(record.takenBack == (TakenBack{3, Milliseconds(2500)}));
        QCOMPARE(record.tree[record.current].step.text, "f6");
    }

    void aHeadThatIsNotOnTheMainLineIsRefused() {
        for (const char* places : {R"("head":2)", R"("head":1,"takenBack":{"head":2})", R"("head":3)"}) {
            const QByteArray json = QByteArray(R"({"format":"sanban","version":3,"game":"othello",)") +
                                    places + R"(,"nodes":[{},{"move":"f5"},{"move":"e6","parent":0}]})";
            QVERIFY_THROWS_EXCEPTION(RecordError, readSanban(json, allGames()));
        }
    }

    void aSnapshotNeverSeesLaterChanges() {
        Record record;
        for (int count = 0; count < 1000; ++count)
            record.tree.add(count / 2, Step::move(std::to_string(count)));
        const auto snapshot = record.snapshot();
        record.tree.setComment(700, "later");
        record.tree.add(1000, Step::move("new"));
        QCOMPARE(snapshot->tree.size(), 1001);
        QCOMPARE(snapshot->tree[700].comment, "");
        QCOMPARE(snapshot->tree[1000].children.size(), 0);
        QCOMPARE(record.tree[700].comment, "later");
        QCOMPARE(record.tree[1001].step.text, "new");
    }

    void aMergeKeepsBothSidesWork() {
        Record base = playedGame("h8 h9");
        base.tree.setComment(1, "old");
        const NodeId doomed = base.addStudied(1, Step::move("a1"));
        const NodeId contested = base.addStudied(1, Step::move("a2"));
        Record ours = base;
        Record theirs = base;
        ours.tree.remove(doomed);
        ours.tree.remove(contested);
        ours.tree.setComment(2, "ours");
        theirs.tree.setComment(contested, "worth a look");
        theirs.tree.setComment(1, "new");
        theirs.tree.setComment(2, "theirs");
        theirs.addStudied(2, Step::move("b1"));
        theirs.seats[0].name = "Black";
        mergeChanges(ours, base, theirs);
        QCOMPARE(ours.tree[1].comment, "new");
        QCOMPARE(ours.tree[2].comment, "ours\ntheirs");
        QVERIFY(!ours.tree.findChild(1, Step::move("a1")));
        QCOMPARE(ours.tree[ours.tree.findChild(1, Step::move("a2")).value_or(0)].comment, "worth a look");
        QVERIFY(ours.tree.findChild(2, Step::move("b1")));
        QCOMPARE(ours.tree.head(), 2);
        QCOMPARE(ours.seats[0].name, "Black");
    }

    void twoCopiesThatTakeTurnsOnOneCommentRepeatNothing() {
        const auto withComment = [](const char* comment) {
            Record record = playedGame("h8");
            record.tree.setComment(1, comment);
            return record;
        };
        Record ours = withComment("two, more\none");
        mergeChanges(ours, withComment("two\none"), withComment("one, more\ntwo"));
        QCOMPARE(ours.tree[1].comment, "two, more\none, more");
    }

    void aMergeFollowsPlayThatWentOnElsewhere() {
        const Record base = playedGame("h8");
        Record ours = base;
        mergeChanges(ours, base, playedGame("h8 h9"));
        QCOMPARE(mainMoves(ours).size(), 2);
        ours = playedGame("h8 g7");
        mergeChanges(ours, base, playedGame("h8 h9"));
        QCOMPARE(mainMoves(ours).back(), "g7");
        QCOMPARE(ours.tree[1].children.size(), 2);
    }
};

QTEST_GUILESS_MAIN(RecordTest)
#include "record_test.moc"
