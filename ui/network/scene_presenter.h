#pragma once

#include "core/network/page_presenter.h"
#include "core/support/futures.h"
#include "ui/board/presentation.h"
#include "ui/common/language.h"

namespace sanban::ui {

/// Gives browsers the window's own art and words: the game's scene paints their pictures.
class ScenePresenter final : public network::PagePresenter {
public:
    ScenePresenter(const Presentation& presentation, ui::Language& language);

    QList<Language> languages() const override;
    void speak(const QString& language, const std::function<void()>& work) const override;

    bool hasArt() const override { return true; }
    QFuture<QString> art(const State& state, Side near) const override;

    QString title() const override { return m_presentation.title(); }
    QString rules(const Options& options) const override { return m_presentation.optionSummary(options); }
    QString sideName(Side side) const override { return m_presentation.sideName(side); }
    QString stepName(const State& after, const LineEntry& entry, const Step& step,
                     const std::array<QString, 2>& names) const override;
    QString endingText(const State& state) const override { return m_presentation.endingText(state); }

private:
    const Presentation& m_presentation;
    ui::Language& m_language;
    /// Not the global pool: Qt's painting waits for that one, and would stall the window while it is busy.
    std::unique_ptr<QThreadPool> m_pool = makeSerialPool();
};

} // namespace sanban::ui
