#pragma once

#include "core/model/line.h"

#include <QFuture>
#include <QString>

namespace sanban::network {

/// One game's pictures and words, as a host gives them to browsers. This plain one serves the terminal, which
/// has neither scenes nor translations: its page shows the board as text, with a list of the moves.
class PagePresenter {
public:
    struct Language {
        QString id;
        QString name;
    };

    explicit PagePresenter(const Game& game) : m_game(game) {}
    virtual ~PagePresenter() = default;

    /// The first is used for a browser that has chosen none.
    virtual QList<Language> languages() const { return {{"en", "English"}}; }
    /// The id of the language to speak to a browser that asks for this one.
    QString languageFor(const QString& wanted) const;
    /// Runs `work` with all translation in that language.
    virtual void speak(const QString& /*language*/, const std::function<void()>& work) const { work(); }

    virtual bool hasArt() const { return false; }
    /// The `art` message for a board like this state's, seen from that side.
    virtual QFuture<QString> art(const State& state, Side near) const;

    virtual QString title() const { return QString::fromUtf8(m_game.id()); }
    virtual QString rules(const Options& options) const;
    virtual QString sideName(Side side) const;
    /// Of the last step on the way to a state. `names` are by seat.
    virtual QString stepName(const State& after, const LineEntry& entry, const Step& step,
                             const std::array<QString, 2>& names) const;
    /// The final score of a game that was counted, or else why it ended.
    virtual QString endingText(const State& state) const;

private:
    const Game& m_game;
};

/// The place of a piece's picture in the `art` message.
constexpr int spriteOf(Piece piece) {
    return 2 * piece.kind + indexOf(piece.owner);
}

} // namespace sanban::network
