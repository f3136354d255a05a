#pragma once

#include <QString>

#include <vector>

// Who has which face, and what they are called in the current language. See faces.h for the drawing.
namespace sanban::ui {

/// The opponent that stands for one of the computer's levels, in every game.
struct Character {
    QString face;
    QString name;
    QString style; ///< A short line on how it plays.
};

/// A level outside 1 to 10 gets the nearest character.
Character characterOf(int level);

/// The face of any computer player that is not a level.
inline constexpr const char* robotFace = "robot";

struct ProfilePicture {
    QString face;        ///< Profiles store this id, so it never changes.
    QString description; ///< For a screen reader or a tool tip.
};

std::vector<ProfilePicture> profilePictures();

} // namespace sanban::ui
