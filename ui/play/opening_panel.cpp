#include "ui/play/opening_panel.h"

#include "core/support/words.h"
#include "ui/common/widgets.h"
#include "ui/play/narrator.h"

#include <QGridLayout>

namespace sanban::ui {

OpeningPanel::OpeningPanel(GameSession& session, const Presentation& presentation)
    : OpeningPanel(session.model(), presentation, [&session](Move move) { session.submit(move); }) {}

OpeningPanel::OpeningPanel(const GameModel& model, const Presentation& presentation,
                           std::function<void(Move)> submit)
    : m_submit(std::move(submit)), m_model(model), m_presentation(presentation),
      m_task(headingLabel(1, "prompt")), m_answers(new QGridLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_task);
    column->addLayout(m_answers);
}

void OpeningPanel::refresh() {
    clearLayout(*m_answers);
    const State& state = m_model.state();
    m_task->setText(promptText(m_presentation, state));
    setVisible(!m_task->text().isEmpty());
    if (m_task->text().isEmpty() || !m_model.isPersonsTurn())
        return;
    const auto answers = state.notes().prompt.value().answers;
    const int columns = answers.size() > 3 ? 4 : 1;
    for (int index = 0; index < answers.size(); ++index) {
        const Move move = answers[index].move;
        QPushButton* button =
            pushButton(state.moveText(move).c_str(), this, [this, move] { m_submit(move); });
        button->setText(wordsOf(answers[index].words));
        m_answers->addWidget(button, index / columns, index % columns);
        button->show();
    }
}

} // namespace sanban::ui
