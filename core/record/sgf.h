#pragma once

#include "core/record/format.h"

#include <span>

/// The syntax of SGF, which GGF shares except that it has no escapes.
namespace sanban::sgf {

enum class Escapes : std::uint8_t { Backslash, None };

/// One value of a property. A list such as `AB[aa][bb]` gives one each.
struct Property {
    std::array<char, 2> letters{}; ///< In capitals. Longer names, which no reader knows, are left empty.
    int line = 0;
    QStringView raw;

    bool is(std::string_view name) const {
        return letters[0] == name[0] && letters[1] == (name.size() > 1 ? name[1] : '\0');
    }
    /// For a message. A longer name is `?`.
    QString name() const;
    /// With escapes undone.
    QString text() const;
    /// In ASCII lower case, as for a point or a keyword.
    QString word() const;
};

/// One game, with nodes in the order of the file. It points into the text that it was parsed from.
class Tree {
public:
    /// Throws RecordError.
    Tree(QStringView text, qsizetype firstLine, const Monitor& monitor, Escapes escapes = Escapes::Backslash);

    const std::vector<int>& parents() const { return m_parents; }
    std::span<const Property> node(int index) const;
    std::span<const Property> properties() const { return m_properties; }
    /// The first property of that name on the main line, or one with no value.
    Property header(std::string_view name) const;
    /// The main line is the nodes from 0 to this one.
    int mainEnd() const { return m_mainEnd; }

private:
    std::vector<int> m_parents;
    std::vector<std::size_t> m_firstProperties;
    std::vector<Property> m_properties;
    int m_mainEnd = 0;
};

/// Where each game of a text lies. Throws RecordError.
std::vector<Span> split(QStringView text, const Monitor& monitor, Escapes escapes = Escapes::Backslash);

/// The word in the first `GM` property: empty if there is none, and nothing if the text is not SGF.
std::optional<QString> gameTypeOf(QStringView text);

/// The value of the first `CA` property, for Format::declaredEncoding.
QString declaredEncoding(const QString& head);

/// Warns of a value that seems to have lost its closing bracket, and so to have swallowed the next move.
void checkForSwallowedMoves(const Tree& tree, Reading& reading);

/// A text as it stands between the brackets of a value.
QString escaped(const QString& text);
/// `name[value]`, or nothing for an empty value.
QString property(const char* name, const QString& value);

} // namespace sanban::sgf
