#pragma once

#include "core/dobutsu/formats/readers.h"
#include "core/dobutsu/formats/written_move.h"

/// KIF, and the notations that differ from it only in how they write a move: KI2 and the game's own.
namespace sanban::dobutsu::kif {

inline constexpr std::array<QStringView, 2> sideNames{u"先手", u"後手"};
/// Headers, and their keys in Record::info.
inline constexpr std::array<std::pair<QStringView, const char*>, 4> infoKeys{
    {{u"開始日時", "date"}, {u"棋戦", "event"}, {u"場所", "place"}, {u"表題", "title"}}};

/// What stands above the moves: players, details and perhaps a diagram.
class Header {
public:
    explicit Header(Reading& reading) : m_reading(reading) {}

    /// Whether it was a line of the header. Throws RecordError.
    bool read(QStringView line);
    /// Whether the file says which game it is, so that a square off the board is a mistake, not full shogi.
    bool namesGame() const { return m_namesGame || m_rows > 0; }
    /// Sets the record's start. Throws RecordError.
    void finish();

private:
    void readField(const QString& key, QStringView value);
    void readRow(const QString& row);
    void readHand(Side side);

    Reading& m_reading;
    Board m_board;
    int m_rows = 0;
    bool m_namesGame = false;
    QString m_handicap;
    std::array<QString, 2> m_hands;
};

RecordError fullShogi();

Fit fit(const Source& source);
Games read(const Source& source, const Catalog& catalog);
QString declaredEncoding(const QString& head);
QString write(const Record& record, Notation notation, const Monitor& monitor);

} // namespace sanban::dobutsu::kif
