#pragma once

#include "core/dobutsu/table/policy.h"
#include "core/dobutsu/table/ribbon.h"

namespace sanban::dobutsu {

/// "Is this candidate a best move?" The answer is mostly yes, and the more so the greater its lead.
class Question {
public:
    /// `layoutKey` is numbering::keyOf, and `rank` counts the candidates before this one.
    constexpr Question(std::uint64_t layoutKey, int rank, int lead)
        : m_key((layoutKey * policy::mostMoves + rank) * (mostTests + 1)),
          m_tests(std::clamp((lead - leastLead) / leadPerTest, 0, mostTests)) {}

    /// A question is suspect if the filter gives zero for each of its tests. Every question whose answer is
    /// "no" is suspect, and each test rules out half of the others. So the best number of tests is about the
    /// logarithm of the odds of "yes".
    constexpr int tests() const { return m_tests; }
    constexpr std::uint64_t keyOfTest(int test) const { return m_key + 1 + test; }
    constexpr std::uint64_t key() const { return m_key; }

private:
    static constexpr int mostTests = 15;
    static constexpr int leastLead = policy::scoreUnit / 6;
    static constexpr int leadPerTest = policy::scoreUnit * 7 / 10; ///< Doubles the odds.

    std::uint64_t m_key;
    int m_tests;
};

/// The answers to the questions of one slice, in two ribbons.
struct Answers {
    std::span<const std::uint64_t> filter;
    std::span<const std::uint64_t> suspects; ///< The answer to each suspect question.

    constexpr bool isSuspect(const Question& question) const {
        for (int test = 0; test < question.tests(); ++test) {
            if (ribbon::bitOf(filter, question.keyOfTest(test)))
                return false;
        }
        return true;
    }

    constexpr bool isYes(const Question& question) const {
        return !isSuspect(question) || ribbon::bitOf(suspects, question.key());
    }
};

} // namespace sanban::dobutsu
