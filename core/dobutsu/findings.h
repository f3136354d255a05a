#pragma once

#include "core/rules/reason.h"

#include <array>

namespace sanban::dobutsu::finding {

// The end of the game. Moves are counted as in shogi: both sides' together.
inline constexpr auto leftLion = Reason("left-lion", "It lets the lion be caught at once.");
inline constexpr auto losesLion = Reason("loses-lion", "It lets the lion be caught in %1 moves.");
inline constexpr auto allowsTryAtOnce =
    Reason("allows-try-at-once", "It lets the other lion reach the far row at once.");
inline constexpr auto allowsTry =
    Reason("allows-try", "It lets the other lion reach the far row in %1 moves.");
inline constexpr auto missedWinAtOnce = Reason("missed-win-at-once", "It missed a move that wins at once.");
inline constexpr auto missedWin = Reason("missed-win", "It missed a win in %1 moves.");
inline constexpr auto repeats =
    Reason("repeats", "It lets the same position come three times, which is a draw.");

// Animals lost and won. The subject is one of `animals`.
inline constexpr auto hangsPiece = Reason("hangs-piece", "It puts the %1 where it is caught for nothing.");
inline constexpr auto leftUnguarded =
    Reason("left-unguarded", "It leaves the %1 unguarded, so it is caught for nothing.");
inline constexpr auto losesPiece = Reason("loses-piece", "It leads to losing the %1 for nothing.");
inline constexpr auto badExchange =
    Reason("bad-exchange", "It leads to a bad exchange: the %1 for only a chick.");
inline constexpr auto allowsFork =
    Reason("allows-fork", "It allows a fork: two animals are attacked at once, and the %1 is lost.");
inline constexpr auto allowsDrop = Reason("allows-drop", "It allows a drop that wins the %1.");
inline constexpr auto missedCapture = Reason("missed-capture", "It missed the chance to catch the %1.");
inline constexpr auto missedFork = Reason("missed-fork", "It missed a fork that wins the %1.");
inline constexpr auto missedPiece =
    Reason("missed-piece", "It missed a way to win the %1 a few moves later.");

// Room to move.
inline constexpr auto noSafeMove = Reason("no-safe-move", "It leads to a position with no safe move left.");
inline constexpr auto missedZugzwang =
    Reason("missed-zugzwang", "It missed a way to leave the other side with no safe move.");
inline constexpr auto allowsPromotion =
    Reason("allows-promotion", "It lets the other side's chick become a hen.");
inline constexpr auto wastedDrop =
    Reason("wasted-drop", "It uses up the %1 in hand, and gains nothing by it.");
inline constexpr auto deadChick =
    Reason("dead-chick", "It drops the chick on the far row, where it can never move.");
inline constexpr auto fewSafeMoves = Reason("few-safe-moves", "After the reply, only one safe move is left.");
inline constexpr auto lionHemmedIn =
    Reason("lion-hemmed-in", "It lets the lion be hemmed in, with nowhere to step.");
inline constexpr auto freesLion =
    Reason("frees-lion", "It gives the other lion room, when it could be hemmed in.");
inline constexpr auto losesGround =
    Reason("loses-ground", "It lets the other lion come forward, while this side's lion is kept back.");
inline constexpr auto wastedMove =
    Reason("wasted-move", "It loses time: the %1 soon goes back to where it was.");

inline constexpr std::array all{
    leftLion,      losesLion,    allowsTryAtOnce, allowsTry,       missedWinAtOnce, missedWin,     hangsPiece,
    leftUnguarded, losesPiece,   badExchange,     allowsFork,      allowsDrop,      missedCapture, missedFork,
    missedPiece,   noSafeMove,   missedZugzwang,  allowsPromotion, wastedDrop,      deadChick,     repeats,
    fewSafeMoves,  lionHemmedIn, freesLion,       losesGround,     wastedMove};

/// By Kind.
inline constexpr std::array animals{Reason("subject", "chick"), Reason("subject", "elephant"),
                                    Reason("subject", "giraffe"), Reason("subject", "lion"),
                                    Reason("subject", "hen")};

} // namespace sanban::dobutsu::finding
