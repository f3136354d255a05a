#pragma once

#include "core/learn/lesson.h"

namespace sanban {

/// A heading in a lesson's file, such as `[task]`, and the `key: value` lines under it. Whatever it throws is
/// an Error whose subject begins with a line's number.
class Block {
public:
    /// An indented line continues the value above it with no space between, as a board's rows need. A `#`
    /// begins a line of comment.
    static std::vector<Block> split(std::string_view text);

    const std::string& name() const { return m_name; }
    int line() const { return m_line; }
    bool has(std::string_view key) const { return m_fields.contains(key); }

    /// Removes a key, and gives its value to `parse`. The value of a missing key is empty.
    template <class Parse>
    auto take(std::string_view key, const Parse& parse) {
        const Field field = remove(key);
        try {
            return parse(std::string_view(field.value));
        } catch (const Error& error) {
            throw errorAt(field.line, error.reason(), error.subject());
        }
    }
    /// Removes the keys that are languages. There must be at least one.
    Words takeWords();
    /// Throws if a key has not been taken, so that no misspelt key is passed over.
    void finish() const;
    [[noreturn]] void fail(Reason reason) const { throw errorAt(m_line, reason, '[' + m_name + ']'); }

private:
    struct Field {
        std::string value;
        int line = 0;
    };

    Block(std::string_view name, int line) : m_name(name), m_line(line) {}

    static Error errorAt(int line, Reason reason, std::string_view subject);
    Field remove(std::string_view key);

    std::string m_name;
    int m_line;
    std::map<std::string, Field, std::less<>> m_fields;
};

} // namespace sanban
