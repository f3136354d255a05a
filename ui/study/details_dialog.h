#pragma once

#include "ui/study/study_context.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace sanban::ui {

/// The players, event, date, round and place in one line. Empty if the record has none of them.
QString detailsLine(const Record& record);

/// Edits the players' names, and where and when the game was played. It deletes itself when it closes.
class DetailsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(DetailsDialog)

public:
    DetailsDialog(const StudyContext& context, QWidget* parent);

    void accept() override;

private:
    GameModel& m_model;
    std::array<QLineEdit*, 2> m_names{};
    std::map<std::string, QLineEdit*> m_info;
    QLabel* m_problem;
};

} // namespace sanban::ui
