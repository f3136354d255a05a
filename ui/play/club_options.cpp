#include "ui/play/club_options.h"

#include "ui/common/widgets.h"
#include "ui/play/clock_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace sanban::ui {
namespace {

constexpr int explanationRole = Qt::ToolTipRole;

std::string chosenIn(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

void choose(QComboBox& box, const std::string& id) {
    box.setCurrentIndex(std::max(0, box.findData(QString::fromStdString(id))));
}

} // namespace

ClubOptions::ClubOptions(const Presentation& presentation, const Settings& shared, const Setup& setup,
                         int autoLevel, bool hasRules)
    : m_game(presentation.game()), m_given(setup.options) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 8, 0, 0);
    form->setVerticalSpacing(7);
    form->setHorizontalSpacing(16);
    if (hasRules) {
        for (const OptionText& option : presentation.optionTexts())
            addOption(*form, option);
        if (!m_game.balancedOpenings().empty()) {
            m_balanced = new QCheckBox(tr("Start from a random balanced opening"));
            m_balanced->setChecked(setup.balancedOpening);
            form->addRow(m_balanced);
        }
        m_clock = new ClockField(setup.clock);
        form->addRow(tr("Clock"), m_clock);
    }
    for (const Side side : bothSides) {
        auto* box = m_players[indexOf(side)] = new QComboBox;
        box->setObjectName(QString::fromUtf8(idOf(side)));
        for (const std::string& player : playersFor(shared, presentation))
            box->addItem(presentation.seatName(seatFor(player, autoLevel)), QString::fromStdString(player));
        box->setMaxVisibleItems(box->count());
        choose(*box, playerOf(setup.seats[indexOf(side)]));
        connect(box, &QComboBox::currentIndexChanged, this, &ClubOptions::playersChanged);
        form->addRow(presentation.sideName(side), box);
    }
}

std::string ClubOptions::player(Side side) const {
    return chosenIn(*m_players[indexOf(side)]);
}

void ClubOptions::setPlayer(Side side, const std::string& player) {
    choose(*m_players[indexOf(side)], player);
}

void ClubOptions::hidePlayers() {
    for (QComboBox* box : m_players)
        static_cast<QFormLayout*>(layout())->setRowVisible(box, false);
}

void ClubOptions::setHandicapped(bool isHandicapped) {
    if (m_balanced != nullptr) {
        m_balanced->setEnabled(!isHandicapped);
        m_balanced->setChecked(!isHandicapped && m_balanced->isChecked());
    }
    if (const auto rule = m_options.find(openingOption); rule != m_options.end()) {
        rule->second->setEnabled(!isHandicapped);
        rule->second->setCurrentIndex(isHandicapped ? 0 : rule->second->currentIndex());
    }
}

void ClubOptions::applyRules(Setup& setup) const {
    setup.options = options();
    if (m_balanced != nullptr)
        setup.balancedOpening = m_balanced->isChecked();
    if (m_clock != nullptr)
        setup.clock = m_clock->control();
}

Options ClubOptions::options() const {
    Options chosen = m_given;
    for (const auto& [name, box] : m_options)
        chosen[name] = chosenIn(*box);
    return chosen;
}

void ClubOptions::addOption(QFormLayout& form, const OptionText& option) {
    auto* box = m_options[option.name] = new QComboBox;
    box->setObjectName(QString::fromStdString(option.name));
    for (const OptionText::Value& value : option.values) {
        box->addItem(value.label, QString::fromStdString(value.id));
        box->setItemData(box->count() - 1, value.explanation, explanationRole);
    }
    choose(*box, m_given[option.name]);
    form.addRow(option.label, box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, name = option.name] { reconcile(name); });
    if (option.values.front().explanation.isEmpty())
        return;
    QLabel* explanation = quietLabel("explanation");
    explanation->setMinimumHeight(2 * fontMetrics().lineSpacing() + 6);
    explanation->setAlignment(Qt::AlignTop);
    const auto explain = [=] { explanation->setText(box->currentData(explanationRole).toString()); };
    connect(box, &QComboBox::currentIndexChanged, this, explain);
    explain();
    form.addRow(QString(), explanation);
}

/// The choice just made stands, and another option that it rules out takes its first value that fits.
void ClubOptions::reconcile(const std::string& changed) {
    for (const auto& [name, box] : m_options) {
        Options options = this->options();
        if (name == changed || isValid(options))
            continue;
        for (int index = 0; index < box->count(); ++index) {
            options[name] = box->itemData(index).toString().toStdString();
            if (isValid(options)) {
                box->setCurrentIndex(index);
                break;
            }
        }
    }
}

bool ClubOptions::isValid(const Options& options) const {
    try {
        return m_game.completeOptions(options) == options;
    } catch (const Error&) {
        return false;
    }
}

} // namespace sanban::ui
