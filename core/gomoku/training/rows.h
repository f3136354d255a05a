#pragma once

#include <array>
#include <cstddef>

/// Arithmetic on rows of floats. It works in place, as copying a row costs more than adding to it. The result
/// must not overlap an operand, which lets the compiler use vector instructions.
namespace sanban::gomoku::rows {

template <std::size_t count>
using Row = std::array<float, count>;

template <std::size_t count>
void add(Row<count>& __restrict sum, const Row<count>& row, float scale = 1) {
    for (std::size_t index = 0; index < count; ++index)
        sum[index] += scale * row[index];
}

template <std::size_t count>
void addProduct(Row<count>& __restrict sum, const Row<count>& one, const Row<count>& other) {
    for (std::size_t index = 0; index < count; ++index)
        sum[index] += one[index] * other[index];
}

template <std::size_t count>
void setToSum(Row<count>& __restrict sum, const Row<count>& one, const Row<count>& other) {
    for (std::size_t index = 0; index < count; ++index)
        sum[index] = one[index] + other[index];
}

template <std::size_t count>
void setToScaled(Row<count>& __restrict result, const Row<count>& row, float scale) {
    for (std::size_t index = 0; index < count; ++index)
        result[index] = scale * row[index];
}

template <std::size_t count>
void raiseTo(Row<count>& __restrict largest, const Row<count>& row) {
    for (std::size_t index = 0; index < count; ++index) {
        const float one = largest[index];
        const float other = row[index];
        largest[index] = one > other ? one : other;
    }
}

template <std::size_t count>
void applyRelu(Row<count>& row) {
    for (float& number : row)
        number = number > 0 ? number : 0;
}

/// Takes a slope back through the ReLU that gave `output`.
template <std::size_t count>
void gate(Row<count>& __restrict slope, const Row<count>& output) {
    for (std::size_t index = 0; index < count; ++index) {
        const float open = slope[index];
        slope[index] = output[index] > 0 ? open : 0;
    }
}

/// Takes the slope of a maximum back to a row, in those places where the row gave that maximum.
template <std::size_t count>
void setWhereLargest(Row<count>& __restrict result, const Row<count>& slope, const Row<count>& row,
                     const Row<count>& largest) {
    for (std::size_t index = 0; index < count; ++index) {
        const float open = slope[index];
        result[index] = row[index] == largest[index] ? open : 0;
    }
}

template <std::size_t count>
float dot(const Row<count>& one, const Row<count>& other) {
    // Separate sums, as a compiler may not reorder a single one into vector instructions.
    Row<4> sums{};
    Row<count> products{};
    addProduct(products, one, other);
    for (std::size_t start = 0; start < count; start += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += products[start + lane];
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

} // namespace sanban::gomoku::rows
