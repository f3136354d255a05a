#include "ui/study/details_dialog.h"

#include "ui/common/widgets.h"

#include <QDate>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace sanban::ui {
namespace {

QString infoText(const Record& record, const std::string& key) {
    const auto value = record.info.find(key);
    return value == record.info.end() ? QString() : QString::fromStdString(value->second);
}

/// A whole date, or as much of its start as is known.
bool isDate(const QString& text) {
    return text.isEmpty() || QDate::fromString(text, "yyyy").isValid() ||
           QDate::fromString(text, "yyyy-MM").isValid() || QDateTime::fromString(text, Qt::ISODate).isValid();
}

} // namespace

QString detailsLine(const Record& record) {
    const QString round = infoText(record, "round");
    const QString date = infoText(record, "date");
    const QDateTime time = QDateTime::fromString(date, Qt::ISODate);
    QStringList parts{infoText(record, "event"),
                      round.toInt() > 0 ? DetailsDialog::tr("Round %1").arg(round) : round,
                      infoText(record, "place"), time.isValid() ? time.date().toString(Qt::ISODate) : date};
    parts.removeAll(QString());
    return parts.join(" · ").simplified();
}

DetailsDialog::DetailsDialog(const StudyContext& context, QWidget* parent)
    : QDialog(parent), m_model(context.model), m_problem(plainLabel("problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Game details"));
    auto* form = new QFormLayout(this);
    const auto addField = [&](const QString& name, const QString& label, const QString& text) {
        auto* field = new QLineEdit(text);
        field->setObjectName(name);
        form->addRow(label, field);
        return field;
    };
    const Seats seats = m_model.headState().turn().arranged(m_model.record().seats);
    for (const Side side : bothSides) {
        m_names[indexOf(side)] =
            addField(side == Side::First ? "firstName" : "secondName", context.presentation.sideName(side),
                     QString::fromStdString(seats[indexOf(side)].name));
    }
    for (const auto& [key, label] : {std::pair{"event", tr("Event")},
                                     {"round", tr("Round")},
                                     {"date", tr("Date")},
                                     {"place", tr("Place")}})
        m_info[key] = addField(key, label, infoText(m_model.record(), key));
    m_info["date"]->setPlaceholderText(QDate::currentDate().toString(Qt::ISODate));
    // History is in the order of the dates that Sanban noted itself.
    m_info["date"]->setEnabled(!m_model.record().wasPlayed);
    form->addRow(m_problem);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    resizeToFitScreen(*this, {440, sizeHint().height()});
}

void DetailsDialog::accept() {
    const Record& record = m_model.record();
    QLineEdit& date = *m_info["date"];
    // A date that came with the file may be in any form.
    if (date.text() != infoText(record, "date") && !isDate(date.text().trimmed())) {
        m_problem->setText(
            tr("Write the date as year-month-day, such as 2025-03-31, or give only the year."));
        date.setFocus();
        return;
    }
    std::map<std::string, std::string> info = record.info;
    for (const auto& [key, field] : m_info) {
        if (const QString text = field->text().trimmed(); text.isEmpty())
            info.erase(key);
        else
            info[key] = text.toStdString();
    }
    m_model.setDetails({m_names[0]->text().toStdString(), m_names[1]->text().toStdString()}, std::move(info));
    QDialog::accept();
}

} // namespace sanban::ui
