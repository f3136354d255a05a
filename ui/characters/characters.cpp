#include "ui/characters/characters.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace sanban::ui {
namespace {

struct Characters {
    Q_DECLARE_TR_FUNCTIONS(Characters)

public:
    /// Each line must hold in every game, so check it after a change to any game's levels.cpp.
    static std::array<Character, 10> opponents() {
        return {{{"seal", tr("Koro"), tr("Has only just learned the rules.")},
                 {"rabbit", tr("Nazuna"), tr("Hops in without thinking ahead.")},
                 {"frog", tr("Shizuku"), tr("Tries hard, but often slips.")},
                 {"dog", tr("Kinako"), tr("Plays sensibly, but makes no long plans.")},
                 {"cat", tr("Suzu"), tr("Thinks about your reply before moving.")},
                 {"penguin", tr("Fubuki"), tr("Looks a few moves ahead.")},
                 {"fox", tr("Akane"), tr("Sees far enough to set traps.")},
                 {"owl", tr("Shiori"), tr("Reads deeply, and punishes careless moves.")},
                 {"wolf", tr("Hayate"), tr("Always plays the best move in sight.")},
                 {"dragon", tr("Unkai"), tr("The master, who holds nothing back.")}}};
    }

    static std::vector<ProfilePicture> pictures() {
        return {{"cap", tr("Yellow cap")},      {"pigtails", tr("Pigtails")}, {"curls", tr("Curly hair")},
                {"bob", tr("Bobbed hair")},     {"glasses", tr("Glasses")},   {"long-hair", tr("Long hair")},
                {"moustache", tr("Moustache")}, {"bun", tr("Silver bun")},    {"panda", tr("Panda")},
                {"bear", tr("Bear")},           {"pig", tr("Pig")},           {"koala", tr("Koala")}};
    }
};

} // namespace

Character characterOf(int level) {
    const auto opponents = Characters::opponents();
    return opponents[std::clamp<int>(level, 1, opponents.size()) - 1];
}

std::vector<ProfilePicture> profilePictures() {
    return Characters::pictures();
}

} // namespace sanban::ui
