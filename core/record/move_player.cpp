#include "core/record/move_list.h"
#include "core/record/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace sanban::moveList {

using Kind = Token::Kind;

void Player::play(const Line& line, qsizetype lineNumber) {
    const auto& tokens = line.tokens;
    const auto firstMove = std::ranges::find_if(tokens, &Token::isMove);
    const auto afterMoves = std::find_if(tokens.rbegin(), tokens.rend(), std::mem_fn(&Token::isMove)).base();
    const auto textOf = [](auto first, auto last) {
        return QStringView(first->text.begin(), last->text.end());
    };
    if (!m_reading.record.start.empty())
        m_numbering.allowAnyStart();
    if (line.hasScores)
        m_reading.skip(Unkept::Evaluations);
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        m_number = token->number > 0 ? token->number : m_number;
        if (token->isMove() || (!m_dashesPass && token->kind == Kind::Colour)) {
            takeTurn(*token, lineNumber);
        } else if (token->kind == Kind::Result) {
            m_score = token->text.toString();
        } else if (token->kind == Kind::Summary) {
            readSummary(token->text, lineNumber);
        } else if (token->kind == Kind::Remark) {
            m_reading.leaveUnread(token->text, lineNumber);
        } else if (token->kind == Kind::Word && token < firstMove && firstMove != tokens.end()) {
            if (token + 1 == firstMove && looksLikeSlip(token->text) && narrowed(token->text.back()) != u':')
                m_cursor.refuse(reason::notAMove, token->text);
            m_reading.leaveUnread(textOf(token, firstMove - 1), lineNumber);
            token = firstMove - 1;
        } else if (token->kind == Kind::Word) {
            const auto last = tokens.end() - (tokens.back().kind == Kind::Summary ? 2 : 1);
            const bool isAmongMoves = token < afterMoves || looksLikeSlip(textOf(token, last));
            if (isAmongMoves && !m_cursor.state().outcome().isOver())
                m_cursor.refuse(reason::notAMove, token->text);
            m_reading.leaveUnread(textOf(token, last), lineNumber);
            token = last;
        }
    }
}

void Player::takeTurn(const Token& token, qsizetype lineNumber) {
    constexpr int stonesAtLastChoice = 5;
    const int before = m_cursor.moveCount();
    const bool mayBeChoice = !m_dashesPass && (token.kind == Kind::Dashes || token.kind == Kind::Colour);
    if (mayBeChoice && before <= stonesAtLastChoice) {
        ++m_emptyTurns;
        m_reading.skip(RecordText::tr("the choice of colours"));
    } else if (token.isMove()) {
        if (mayBeChoice)
            m_reading.warn(
                RecordText::tr("\"%1\" comes too late to be a choice of colours, and was read as a pass.")
                    .arg(token.text),
                lineNumber);
        m_cursor.play(token.move);
        m_haveSwapped = m_emptyTurns % 2 == 1;
    } else {
        m_reading.leaveUnread(token.text, lineNumber);
    }
    const int number = std::exchange(m_number, 0);
    if (!m_numbering.add(number, std::max(m_cursor.moveCount() - before, 1), token.kind == Kind::Point))
        m_reading.warn(
            RecordText::tr("The move numbers disagree with the moves at number %1. A move may be missing.")
                .arg(number),
            lineNumber);
}

void Player::readSummary(QStringView text, qsizetype lineNumber) {
    static const QRegularExpression summary(
        R"(^まで(\d+)手(?:で|にて)?[\s、,]*(?:([黒白])の?(?:勝ち?|中押し勝ち?)|満局|引き?分け?)[\s。.]*$)");
    const auto match = summary.match(narrowed(text));
    if (!match.hasMatch())
        return m_reading.leaveUnread(text, lineNumber);
    // Othello's score sheets do not count passes.
    const std::vector<std::string> moves = mainMoves(m_reading.record);
    const int stated = match.captured(1).toInt();
    if (stated != std::ssize(moves) && stated != std::ssize(moves) - std::ranges::count(moves, "pass"))
        m_reading.warn(otherMoveCount(stated, std::ssize(moves)), lineNumber);
    m_result = decisionFor(match.captured(2).isEmpty() ? 0 : match.captured(2) == u"黒" ? 1 : -1);
}

std::optional<Step> resultIn(QStringView text) {
    static const QRegularExpression pattern(R"((?<![\w/])(\d\d?|1/2)\s?-\s?(\d\d?|1/2)\s*$)");
    const auto match = pattern.match(narrowed(text));
    if (!match.hasMatch() || match.captured() == u"0-0")
        return std::nullopt;
    return decisionFor(match.captured(1).toInt() - match.captured(2).toInt());
}

} // namespace sanban::moveList
