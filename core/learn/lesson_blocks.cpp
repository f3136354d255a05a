#include "core/learn/lesson_blocks.h"

#include "core/learn/marks.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr auto badLine =
    Reason("lesson-bad-line", "A line must be a [heading], or a key, a colon and a value under a heading.");
constexpr auto repeatedKey = Reason("lesson-repeated-key", "This key stands twice under one heading.");
constexpr auto unknownKey = Reason("lesson-unknown-key", "There is no such key under this heading.");
constexpr auto noWords = Reason("lesson-no-words", "This needs its words, in at least one language.");

/// Two small letters, and then perhaps a hyphen and a script or a region: `en` or `ja-Hira`.
bool isLanguage(std::string_view key) {
    const std::string_view language = key.substr(0, key.find('-'));
    return language.size() == 2 &&
           std::ranges::all_of(language, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

} // namespace

std::vector<Block> Block::split(std::string_view text) {
    std::vector<Block> blocks;
    Field* latest = nullptr;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view raw = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), raw.size() + 1));
        const std::string_view line = trimmed(raw);
        const std::size_t colon = line.find(':');
        if (line.empty() || line.starts_with('#'))
            continue;
        if (latest != nullptr && line.data() != raw.data()) {
            latest->value += line;
        } else if (line.starts_with('[') && line.ends_with(']')) {
            blocks.push_back({line.substr(1, line.size() - 2), number});
            latest = nullptr;
        } else if (colon != std::string_view::npos && !blocks.empty()) {
            const std::string key(trimmed(line.substr(0, colon)));
            if (blocks.back().has(key))
                throw errorAt(number, repeatedKey, key);
            latest = &(blocks.back().m_fields[key] = {std::string(trimmed(line.substr(colon + 1))), number});
        } else {
            throw errorAt(number, badLine, {});
        }
    }
    return blocks;
}

Words Block::takeWords() {
    Words words;
    std::erase_if(m_fields, [&](const auto& field) {
        if (isLanguage(field.first) && !field.second.value.empty())
            words.byLanguage[field.first] = field.second.value;
        return isLanguage(field.first);
    });
    if (words.isEmpty())
        fail(noWords);
    return words;
}

void Block::finish() const {
    if (!m_fields.empty())
        throw errorAt(m_fields.begin()->second.line, unknownKey, m_fields.begin()->first);
}

Error Block::errorAt(int line, Reason reason, std::string_view subject) {
    return Error(reason, std::to_string(line) + (subject.empty() ? "" : ": " + std::string(subject)));
}

Block::Field Block::remove(std::string_view key) {
    const auto found = m_fields.find(key);
    return found != m_fields.end() ? std::move(m_fields.extract(found).mapped()) : Field{{}, m_line};
}

} // namespace sanban
