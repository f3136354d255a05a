#include "core/othello/evaluation/patterns.h"

#include <algorithm>
#include <ranges>

namespace sanban::othello {
namespace {

/// The place value that each digit takes when the shape is mirrored onto itself, or keeps if it cannot be.
std::vector<int> mirroredPlaces(const Shape& shape) {
    std::array<int, squareCount> placeOfSquare{};
    for (int digit = 0, place = 1; digit < shape.size(); ++digit, place *= 3)
        placeOfSquare[shape.square(digit)] = place;
    std::vector<int> places(shape.size());
    for (const Symmetry symmetry : std::views::reverse(patternOrientations)) {
        for (int digit = 0; digit < shape.size(); ++digit)
            places[digit] = placeOfSquare[transformedSquare(shape.square(digit), symmetry)];
        if (std::ranges::count(places, 0) == 0)
            break;
    }
    return places;
}

} // namespace

Readings readingsOf(const Board& board) {
    Readings readings;
    for (const Bits squares : {~board.own, board.other}) {
        for (Bits rest = squares; rest != 0; rest &= rest - 1) {
            const Readings& places = patternLayout.placeValues[std::countr_zero(rest)];
            for (int pattern = 0; pattern < patternCount; ++pattern)
                readings.of[pattern] += places.of[pattern];
        }
    }
    return readings;
}

Folding::Folding() {
    weightOfEntry.reserve(entriesPerPhase);
    for (const Shape& shape : shapes) {
        std::vector<int> mirrors{0};
        for (const int place : mirroredPlaces(shape)) {
            const std::size_t shorter = mirrors.size();
            for (std::size_t reading = 0; reading < 2 * shorter; ++reading)
                mirrors.push_back(mirrors[reading] + place);
        }
        const std::size_t offset = weightOfEntry.size();
        for (int reading = 0; reading < std::ssize(mirrors); ++reading) {
            const int mirror = mirrors[reading];
            weightOfEntry.push_back(mirror < reading ? weightOfEntry[offset + mirror] : weightsPerPhase++);
        }
    }
    while (weightOfEntry.size() < entriesPerPhase)
        weightOfEntry.push_back(weightsPerPhase++);
}

} // namespace sanban::othello
