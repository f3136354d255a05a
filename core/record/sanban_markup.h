#pragma once

#include "core/game/markup.h"

#include <QJsonObject>

#include <vector>

/// A node's labels, shapes and arrows in a `.sanban` file.
namespace sanban {

/// Reads the node's `marks`, whose cells must lie below `cellCount`. Throws RecordError.
std::vector<Markup> readMarks(const QJsonObject& node, int cellCount);
/// The node's entry for them.
QByteArray marksEntry(const std::vector<Markup>& markup);

} // namespace sanban
