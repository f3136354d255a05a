#include "core/record/sanban_markup.h"

#include "core/record/json_values.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace sanban {
namespace {

using namespace json;

/// In the order of Markup::Kind.
constexpr std::array<std::string_view, 6> kindIds{"label", "triangle", "square", "circle", "cross", "arrow"};

Markup markOf(const QJsonObject& object, int cellCount) {
    const auto kind = std::ranges::find(kindIds, stringAt(object, "kind"));
    if (kind == kindIds.end())
        throw badValue("kind");
    Markup mark{static_cast<Markup::Kind>(kind - kindIds.begin()),
                indexAt(object, "cell", noCell, cellCount)};
    if (mark.kind == Markup::Kind::Arrow)
        mark.from = indexAt(object, "from", noCell, cellCount);
    if (mark.kind == Markup::Kind::Label)
        mark.text = stringAt(object, "text");
    return mark;
}

} // namespace

std::vector<Markup> readMarks(const QJsonObject& node, int cellCount) {
    std::vector<Markup> markup;
    for (const auto& value : typed(node, "marks", QJsonValue::Array).toArray())
        markup.push_back(markOf(value.toObject(), cellCount));
    return markup;
}

QByteArray marksEntry(const std::vector<Markup>& markup) {
    QByteArrayList objects;
    for (const Markup& mark : markup) {
        QByteArrayList entries{entry("kind", kindIds[static_cast<int>(mark.kind)])};
        if (mark.kind == Markup::Kind::Arrow)
            entries << entry("from", mark.from);
        entries << entry("cell", mark.cell);
        if (mark.kind == Markup::Kind::Label)
            entries << entry("text", mark.text);
        objects << objectOf(entries);
    }
    return "\"marks\": [" + objects.join(", ") + ']';
}

} // namespace sanban
