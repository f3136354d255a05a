#pragma once

#include <vector>

class QPainter;

// Draws the marks that are the same in every game, at the places that the scene gives for its cells.
namespace sanban::ui {

class BoardScene;

/// An opening rule's area and offers, and the lines of threats.
void paintMarksUnderPieces(QPainter& painter, const BoardScene& scene);
/// The piece that a click would put down.
void paintGhost(QPainter& painter, const BoardScene& scene);
/// Refusals, warnings, advice, the keyboard's cursor and, over them all, a piece that is being dragged.
void paintMarksOverPieces(QPainter& painter, const BoardScene& scene);
/// A × on a refused cell, and a line through each row of the cells that are to blame for it.
void paintFoul(QPainter& painter, const BoardScene& scene, int refused, const std::vector<int>& blamed);

} // namespace sanban::ui
