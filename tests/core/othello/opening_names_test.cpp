#include "core/othello/opening_names.h"
#include "core/rules/text.h"

#include <QTest>

#include <set>

using namespace sanban;
using namespace sanban::othello;

namespace {

/// The ways to turn the board that leave the start as it is.
enum class Symmetry { None, Half, Diagonal, OtherDiagonal };

int turned(int square, Symmetry symmetry) {
    if (symmetry == Symmetry::Diagonal || symmetry == Symmetry::OtherDiagonal)
        square = square % 8 * 8 + square / 8;
    return symmetry == Symmetry::Half || symmetry == Symmetry::OtherDiagonal ? squareCount - 1 - square
                                                                             : square;
}

/// Throws Error at an illegal move.
Position after(std::string_view moves, Symmetry symmetry = Symmetry::None) {
    Position position;
    for (const std::string_view word : splitWords(moves)) {
        const Move move = Move::at(turned(Position::parseMove(word).value().to, symmetry));
        if (position.refusal(move))
            throw Error(sanban::reason::notAMove, std::string(moves));
        position.play(move);
    }
    return position;
}

std::string nameOf(const Position& position) {
    return position.notes().openingName.value_or(Reason()).words();
}

} // namespace

class OpeningNamesTest : public QObject {
    Q_OBJECT

private slots:
    void everyLineIsLegalAndBeginsWithF5() {
        QVERIFY(namedOpenings().size() >= 60);
        for (const auto& [name, moves] : namedOpenings()) {
            QVERIFY2(moves.starts_with("f5 "), name.id());
            QCOMPARE(moves, lowerCase(moves));
            QCOMPARE(std::popcount(~after(moves).board().empties()), 4 + std::ssize(splitWords(moves)));
        }
    }

    void positionsIdsAndNamesAreDistinct() {
        std::set<std::string> positions, ids, names;
        for (const auto& [name, moves] : namedOpenings()) {
            QVERIFY2(positions.insert(after(moves).text()).second, name.id());
            QVERIFY2(ids.insert(name.id()).second, name.id());
            QVERIFY2(names.insert(name.words()).second, name.id());
        }
    }

    void parentsComeFirst() {
        const auto openings = namedOpenings();
        for (std::size_t later = 0; later < openings.size(); ++later) {
            for (std::size_t earlier = 0; earlier < later; ++earlier)
                QVERIFY2(!openings[earlier].moves.starts_with(openings[later].moves),
                         openings[later].name.id());
        }
    }

    void everyOpeningIsNamedInAllFourOrientations() {
        for (const auto& [name, moves] : namedOpenings()) {
            for (const Symmetry symmetry :
                 {Symmetry::None, Symmetry::Half, Symmetry::Diagonal, Symmetry::OtherDiagonal})
                QCOMPARE(nameOf(after(moves, symmetry)), name.words());
        }
    }

    void namesTheBestKnownOpenings() {
        QCOMPARE(nameOf(after("c4 e3 f6 e6 f5")), "Tiger");
        QCOMPARE(nameOf(after("d3 c3 c4 e3 f4")), "Cow");
        QCOMPARE(nameOf(after("e6 f4 e3 d6 c5")), "Rabbit");
        QCOMPARE(nameOf(after("f5 f4 e3 f6 d3")), "Mouse");
        QCOMPARE(nameOf(after("c4 c3 d3 c5 f6")), "Buffalo");
        QCOMPARE(nameOf(after("c4 e3 f4 c5 d6 f3 e6 c3 d3 e2")), "Rose");
    }

    void theOrderOfMovesDoesNotMatter() {
        QCOMPARE(nameOf(after("f5 d6 c4 d3 c3")), "Tiger");
        QCOMPARE(nameOf(after("f5 f6 e6 d6 c5")), "Cow");
    }

    void otherPositionsHaveNoName() {
        QVERIFY(!openingNameOf(Position()));
        QVERIFY(!openingNameOf(after("f5")));
        QVERIFY(!openingNameOf(after("f5 d6 c3 d3 c4 f4")));
        const Position tiger = after("f5 d6 c3 d3 c4");
        QVERIFY(!openingNameOf(Position(tiger.board().passed(), Side::First)));
        QVERIFY(!openingNameOf(Position(tiger.board(), Side::First)));
    }
};

QTEST_APPLESS_MAIN(OpeningNamesTest)
#include "opening_names_test.moc"
