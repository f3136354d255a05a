#include "core/othello/training/training.h"

#include <sstream>

namespace sanban::othello {

int Training::roundCount() const {
    int count = 0;
    for (const Learner::Stage& stage : m_learner.stages())
        count += stage.rounds;
    return count;
}

Training::Round Training::playRound() {
    int round = m_roundsDone;
    auto stage = m_learner.stages().begin();
    for (; round >= stage->rounds; ++stage)
        round -= stage->rounds;
    const SelfPlay plan{m_gamesPerRound, stage->depth, stage->solvedEmpties, stage->keepsGamesClose};
    const float rate = stage->firstRate + (stage->lastRate - stage->firstRate) * round / stage->rounds;
    Random random(Random(m_roundsDone++).next());
    return {plan, m_learner.learn(m_learner.play(plan, random), rate)};
}

std::string Training::checkpoint() const {
    std::string bytes = std::to_string(m_gamesPerRound) + ' ' + std::to_string(m_roundsDone) + '\n';
    for (const auto part : m_learner.state())
        bytes.append(reinterpret_cast<const char*>(part.data()), part.size());
    return bytes;
}

bool Training::resume(const std::string& checkpoint) {
    std::istringstream stream(checkpoint);
    int gamesPerRound = 0;
    int roundsDone = 0;
    stream >> gamesPerRound >> roundsDone;
    if (!stream.ignore() || gamesPerRound != m_gamesPerRound || roundsDone < 0 || roundsDone > roundCount())
        return false;
    std::streamoff size = stream.tellg();
    for (const auto part : m_learner.state())
        size += std::ssize(part);
    if (size != std::ssize(checkpoint))
        return false;
    for (const auto part : m_learner.state())
        stream.read(reinterpret_cast<char*>(part.data()), std::ssize(part));
    m_roundsDone = roundsDone;
    return true;
}

} // namespace sanban::othello
