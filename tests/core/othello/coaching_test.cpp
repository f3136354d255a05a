#include "core/othello/coaching.h"
#include "core/othello/coaching/faults.h"
#include "core/rules/text.h"

#include <QTest>

#include <algorithm>

using namespace sanban::othello;
using sanban::RankedMove;

namespace {

/// A board and three lines from it. The reason holds of the played line, and not of a nearby move's.
struct Case {
    sanban::Reason reason;
    const char* subject;
    const char* board;
    const char* better;
    const char* played;
    const char* nearby;
};

const std::vector<Case> cases{
    {finding::gaveCorner, "a1", "-XXXXX----XXXX--OXXXXXOOXOXXXXOOOOOXXOXX-OXOOXXX-XOOOOX-X--O-O-- O",
     "b8 c8 g2 e8 h7 h8 g8 h2 h1 a7 a6 g1", "b2 a1 b8 a2 g1 h2 g2 a6 h8 h1 a7 c8",
     "h7 a6 a7 a2 g2 b8 b2 e8 c8 a1 pass h1"},
    {finding::missedCorner, "h1", "--OOOOO-X-OXXOO-XXXOXOOOXOOOOXXXXOXXXOXXXXOOOXX-X-O-XX----OX---- X",
     "h1 h2 d7 b2 b8 f8 g8 h8 g7 b7 a8 h7", "d7 b7 b2 h6 g7 h8 g8 e8 f8 h7 h2 h1",
     "b7 a8 b2 e8 b8 a1 b1 h7 h6 d7 h1 g7"},
    {finding::losesCorner, "h8", "-XXXXX----XXXX--OXXXXXOOXOXOOXX-OOXOXXXX-OXXOOO---OO-------O---- O",
     "e7 f7 g2 h1 g1 h2 h4 c8 e8 f8 h7 h6", "h4 f7 e7 h6 g2 h1 h7 h2 g7 h8 g1 g8",
     "a2 h4 h2 f7 g2 e7 g8 a1 g1 b8 c8 b7"},
    {finding::missedCornerLater, "a1", "-OOOOO----OXOO--OOXOO---OOOOOOO-OOXOO---OXOXX------X-------X---- O",
     "a7 f6 f5 c7 e7 b2 f7 f3 e8 h4 g3 f8", "e7 c7 c8 b8 a7 b2 a2 f6 g6 g5 g7 f5",
     "e8 f8 f5 c7 e7 f3 a7 b2 g3 f6 f7 h4"},
    {finding::xSquare, "a1", "-----------XO----XXXXX----OOO-----OOO--------------------------- O",
     "d1 b6 c2 b4 c6 e1 f1 f2 g4 f4 a6 b1", "b2 b5 d1 f4 g4 c2 f5 c1 f2 g3 a5 e1",
     "c2 b6 c6 e1 a6 d1 a3 f4 f1 f2 c1 b5"},
    {finding::cSquare, "a1", "-----------XO----XXXXX----OOO-----OOO--------------------------- O",
     "d1 b6 c2 b4 c6 e1 f1 f2 g4 f4 a6 b1", "a2 f1 c2 b4 d1 e1 g1 a3 a4 b5 a5 b1",
     "b2 b5 d1 f4 g4 c2 f5 c1 f2 g3 a5 e1"},
    {finding::allowsWedge, "a5", "---OOO----XXXX---XOXXX---OOXXXO---OOO----XO--------------------- O",
     "c1 a5 a3 a4 a6 f6 b5 e6 d6 d7 g1 c7", "a4 a3 a6 a5 g1 b1 g5 a7 b2 b5 f5 h4",
     "a3 b5 g1 a5 c1 d7 g5 h4 f5 d6 a4 a2"},
    {finding::unbalancedEdge, "a1-h1", "--OOOO----XOXO---XXXOO----XOXO-----XXO----XXXO-----XX-----X----- O",
     "a3 g6 c5 b4 b6 a6 g5 g3 g4 h3 h5 a4", "b1 g6 c5 b4 b5 a6 f7 e8 a4 a2 h6 g5",
     "b2 a1 b4 g6 c7 c5 b5 b1 f8 g1 d8 g5"},
    {finding::losesEdge, "a1-h1", "--OOOOO-X-OXXO--XXXOXXOOXOOOOXXXXOXXXOXXXXOOOXX-X-O-XX----OX---- O",
     "g2 h1 h2 d7 b2 b8 f8 g8 h8 g7 b7 a8", "g8 e8 g2 h1 h2 b1 b7 a8 b2 b8 g7 h6",
     "f8 b8 d7 h2 h6 h7 g2 g8 e8 h1 a8 b2"},
    {finding::missedEdge, "a1-a8", "-XOOOO-O--XOOOO-XOOXOOXXOXXOXXXX-OOXXXXXOOXXXXXX----XX-X-------- O",
     "a5 b2 c7 a7 a1 a2 a8 c8 d7 b7 b8 d8", "a1 a2 b2 a5 c7 b7 d7 b8 e8 f8 h2 g1",
     "a2 a5 a1 b2 c7 d7 b7 d8 c8 b8 e8 f8"},
    {finding::runsOutOfMoves, "", "---OX------XX----XXOXX----OOO-----OOO--------------------------- O",
     "f1 f2 g4 f4 g1 b4 c1 b6 g5 c2 a3 a4", "a3 c1 f1 g1 f2 g3 g4 h5 h3 f4 f5 b4",
     "a2 c1 c2 b4 a3 b5 b2 a4 a5 f4 g4 g5"},
    {finding::fewerMoves, "", "-----------XO----XXXXX----OOO-----OOO--------------------------- O",
     "d1 b6 c2 b4 c6 e1 f1 f2 g4 f4 a6 b1", "c2 b6 c6 e1 a6 d1 a3 f4 f1 f2 c1 b5",
     "b2 b5 d1 f4 g4 c2 f5 c1 f2 g3 a5 e1"},
    {finding::freesOpponent, "", "--OX------XOXO---XXOO----XOOOOO--OXOO---OXX--------------------- O",
     "a5 b1 a2 d6 f1 f5 a7 h3 f6 e6 g5 f3", "c7 b1 f1 f5 a3 a4 a5 d6 d7 e6 g5 f3",
     "a7 e1 f1 a4 b1 e6 d6 f5 g6 f3 f6 c7"},
    {finding::missedSqueeze, "", "-OOOO-----OXXX--OOOXXX--OOXXOX--OXOOOOOOOOOOOOO-O-OOO--------O-- X",
     "d8 c8 b8 f1 b2 a1 a2 b7 f7 e8 g8 g7", "h7 f7 d8 e8 g8 g3 g4 f1 h3 h4 h6 g2",
     "e8 d8 f7 g8 h7 f1 b8 g7 g4 h4 b2 b7"},
    {finding::buildsWall, "", "---O-------OO----XXOXX----OOO-----OOO--------------------------- X",
     "e1 f1 f2 g4 f4 g1 b4 c1 b6 g5 c2 a3", "c6 f2 c2 a3 e1 f1 c1 b1 b4 a4 f5 f4",
     "b6 c2 b4 c6 e1 f1 f2 g4 f4 a6 b1 a5"},
    {finding::laterWall, "", "--X--------XOO----OOXO----XXXX----XXX-----XX-------------------- O",
     "d1 g3 g4 f1 b1 b3 g5 f5 b4 c2 a3 a5", "e1 c2 b4 a4 b5 b6 g5 g3 h3 b3 a3 a2",
     "b5 f1 g3 b3 b6 b4 c2 d1 e1 g4 a3 a5"},
    {finding::breaksWall, "", "-----------XO----XXOO-----OOO-----OOO--------------------------- X",
     "f3 d1 b6 c2 b4 c6 e1 f1 f2 g4 f4 a6", "e6 d6 f3 b4 f5 c2 b6 c6 f6 f2 d7 g3",
     "f6 c1 b4 c2 b6 c6 e6 b5 d6 a3 a5 a4"},
    {finding::tooManyDiscs, "5", "-----------O------OO------OOX---OOOOX----XXOX------X------------ X",
     "c7 e7 b3 b4 c2 a6 e3 c1 a4 a3 d1 e1", "d1 e3 f4 e7 c7 c8 c2 d8 a6 a7 b4 f7",
     "e3 b4 c1 d8 c2 a6 e7 b3 c8 b8 a2 e8"},
    {finding::missedQuietMove, "f1", "---OX------XX----XXOXX----OOO-----OOO--------------------------- O",
     "f1 f2 g4 f4 g1 b4 c1 b6 g5 c2 a3 a4", "g4 c1 f2 d6 c2 b5 e6 b4 a6 b6 a5 c6",
     "f2 c1 f4 g4 g3 h3 f1 g1 h5 b5 b4 a5"},
    {finding::givesQuietMove, "b5", "-----------XO----XXXXX----OOO-----OOO--------------------------- O",
     "d1 b6 c2 b4 c6 e1 f1 f2 g4 f4 a6 b1", "g4 b5 b4 b6 d1 a3 f4 f2 c2 c1 b1 d6",
     "g2 f2 e1 f1 d1 c1 c2 b4 b2 b5 a2 g4"},
    {finding::losesKeySquare, "c2", "---OOO-----XOX---XXOXX----OXXXO---OOO----XO--------------------- O",
     "c2 h4 g1 b1 a6 b4 b5 f6 g3 d6 a5 a3", "a3 c2 c1 f6 g5 f5 g6 b5 a4 a5 g1 b4",
     "b4 b5 g5 h4 h5 c1 b1 c2 h3 h6 h7 c7"},
    {finding::forcedPass, "", "OXXXXXXXXXXXXOOOXXOOXXOOXOOOXXXXXOXXXOXXXXXOOOX-XXO-OO----OOOOO- O",
     "d7 g7 a8 b8 h8 h7 h6", "a8 d7 h6 h7 g7 b8 pass h8", "b8 a8 d7 h8 g7 h7 h6"},
    {finding::missedPass, "", "OXXXXXXXXXXXXOOOXXOOXXOOXOOOXXXXXOXXXOXXXXOOOXX-XXXXXXX---OOOOO- O",
     "h8 h7 h6 pass a8 b8", "h6 h7 a8 b8 h8", "h7 h6 h8 pass a8 b8"},
    {finding::evenRegion, "h8", "OXXXXXXXXXXXXOOOXXOOXXOOXOOOXXXXXOXXXOXXXXXOOOX-XXO-OO----OOOOO- O",
     "d7 g7 a8 b8 h8 h7 h6", "h6 d7 a8 b8 pass h7 g7 h8", "g7 d7 h6 h7 a8 b8 h8"},
    {finding::losesParity, "a8", "O-OOOOOXXOXXXOX-XXOOXXOOXOOOXXXXXOXXXOXXXXOOOOX-X-O-OO----OOOOO- X",
     "b1 h2 b7 d7 g7 a8 b8 h8 h7 h6", "b8 b1 h8 h2 b7 a8 d7 h7 h6 g7", "b7 b1 h2 d7 g7 a8 b8 h8 h7 h6"},
    {finding::givesStableDiscs, "11", "---OOO--X-OO----XXXXXXX-XOXXXXX-XXOOOXXXX-OOOOXX---------------- O",
     "e2 f2 g1 c7 b6 d7 h3 a7 e7 f8 h4 h2", "b6 a7 b2 c7 d7 a1 b1 c1 c8 b7 h4 h3",
     "f2 e2 b6 a7 h3 h4 h7 g2 b2 c7 e7 a1"},
    {finding::missedStableDiscs, "3", "OOOOOO---OXXOOO-OOOXXOOOOOOOXOOOOOOOOXOXOOOOOOXXO--OXX-X---XXXXX X",
     "c8 g7 g1 h1 h2 pass a2 pass a8 pass c7 b7 b8", "c7 g7 g1 h1 h2 b7 a8 b8 c8 pass a2",
     "b7 g7 g1 h1 h2 a8 a2 pass c7 c8 b8"},
};

const Case& caseOf(sanban::Reason reason) {
    return cases.at(std::ranges::find(cases, reason, &Case::reason) - cases.begin());
}

RankedMove rankedOf(std::string_view moves) {
    RankedMove ranked;
    for (const std::string_view move : sanban::splitWords(moves))
        ranked.line.push_back(Position::parseMove(move).value());
    ranked.move = ranked.line.front();
    return ranked;
}

bool hasFault(const Case& example, std::string_view played, std::string_view better) {
    const Board board = Position::parse(example.board).board();
    return std::ranges::any_of(faultsOf({board, rankedOf(played)}, {board, rankedOf(better)}),
                               [&](const Fault& fault) { return fault.finding.reason == example.reason; });
}

} // namespace

class CoachingTest : public QObject {
    Q_OBJECT

private slots:
    void eachReasonHoldsOnlyWhereItShould_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(finding::all); ++index)
            QTest::newRow(finding::all[index].id()) << index;
    }

    void eachReasonHoldsOnlyWhereItShould() {
        QFETCH(int, index);
        const Case& example = caseOf(finding::all[index]);
        const Position position = Position::parse(example.board);
        const auto found = explain(position, rankedOf(example.better), rankedOf(example.played));
        QVERIFY(found);
        QCOMPARE(found->reason.id(), example.reason.id());
        QCOMPARE(found->subject, example.subject);
        if (const auto square = Position::parseMove(found->subject))
            QCOMPARE(std::ranges::count(found->cells, square->to), 1);
        QVERIFY(!hasFault(example, example.nearby, example.better));
        QVERIFY(!explain(position, rankedOf(example.played), rankedOf(example.better)));
    }

    void aCornerThatTheBetterLineLosesTooIsNoReason() {
        const Case& example = caseOf(finding::gaveCorner);
        const Board board = Position::parse(example.board).board();
        const Line alsoLoses(board, rankedOf(example.nearby));
        QVERIFY(alsoLoses.plyOf(corners.front().square, Role::Opponent));
        for (const Fault& fault : faultsOf({board, rankedOf(example.played)}, alsoLoses))
            QVERIFY2(fault.finding.subject != "a1", fault.finding.reason.id());
    }

    void nothingIsSaidOfMovesThatAreAlike() {
        QVERIFY(!explain(Position(), rankedOf("f5 d6 c3 d3 c4 f4"), rankedOf("c4 e3 f6 e6 f5 c5")));
    }
};

QTEST_GUILESS_MAIN(CoachingTest)
#include "coaching_test.moc"
