#pragma once

#include "core/rules/reason.h"

#include <QString>

namespace sanban {

struct Finding;
struct Prompt;

/// In the language of the installed translator, and otherwise in English.
QString wordsOf(Reason reason);
QString wordsOf(const Error& error);
/// The sentence with its subject filled in. A subject that is a word, such as an animal's name, is translated
/// too if the game declares it as `Reason("subject", "word")`.
QString wordsOf(const Finding& finding);
/// The task, with its number filled in.
QString wordsOf(const Prompt& prompt);

} // namespace sanban
