#include "ui/play/setup_dialog.h"

#include "ui/common/widgets.h"
#include "ui/play/clock_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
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

SetupDialog::SetupDialog(const Presentation& presentation, const Settings& settings, const Setup& setup,
                         int autoLevel, Purpose purpose, QWidget* parent)
    : QDialog(parent), m_presentation(presentation), m_settings(settings),
      m_setup(setup.withAutoLevel(autoLevel)), m_autoLevel(autoLevel) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(purpose == Purpose::NewGame ? tr("New game") : tr("Play on from here"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 16, 20, 16);
    form->setVerticalSpacing(7);
    form->setHorizontalSpacing(16);
    QLabel* title = headingLabel(1.3);
    title->setText(presentation.title());
    form->addRow(title);
    for (const Side side : bothSides)
        addPlayer(*form, side);
    if (purpose == Purpose::NewGame) {
        for (const OptionText& option : presentation.optionTexts())
            addOption(*form, option);
        if (!presentation.game().balancedOpenings().empty()) {
            m_balanced = new QCheckBox(tr("Start from a random balanced opening"));
            m_balanced->setChecked(m_setup.balancedOpening);
            form->addRow(m_balanced);
        }
        addHandicap(*form);
        m_clock = new ClockField(m_setup.clock);
        form->addRow(tr("Clock"), m_clock);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    start->setDefault(true);
    setPrimary(start);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    setMinimumWidth(m_options.empty() ? 360 : 500);
}

Setup SetupDialog::setup() const {
    Setup setup = m_setup;
    for (const Side side : bothSides) {
        Seat& seat = setup.seats[indexOf(side)];
        // A name belongs to whoever had the seat.
        if (const std::string player = chosenIn(*m_players[indexOf(side)]); player != playerOf(seat))
            seat = seatFor(player, m_autoLevel);
    }
    for (const auto& [name, box] : m_options)
        setup.options[name] = chosenIn(*box);
    if (m_balanced != nullptr)
        setup.balancedOpening = m_balanced->isChecked();
    if (m_handicap != nullptr) {
        const int step = m_handicap->currentData().toInt();
        setup.handicap = {std::abs(step), step < 0 ? Side::Second : Side::First};
    }
    if (m_clock != nullptr)
        setup.clock = m_clock->control();
    return setup;
}

void SetupDialog::addPlayer(QFormLayout& form, Side side) {
    auto* box = m_players[indexOf(side)] = new QComboBox;
    box->setObjectName(QString::fromUtf8(idOf(side)));
    for (const std::string& player : playersFor(m_settings, m_presentation))
        box->addItem(m_presentation.seatName(seatFor(player, m_autoLevel)), QString::fromStdString(player));
    box->setMaxVisibleItems(box->count());
    choose(*box, playerOf(m_setup.seats[indexOf(side)]));
    form.addRow(m_presentation.sideName(side), box);
}

void SetupDialog::addOption(QFormLayout& form, const OptionText& option) {
    auto* box = m_options[option.name] = new QComboBox;
    box->setObjectName(QString::fromStdString(option.name));
    for (const OptionText::Value& value : option.values) {
        box->addItem(value.label, QString::fromStdString(value.id));
        box->setItemData(box->count() - 1, value.explanation, explanationRole);
    }
    choose(*box, m_setup.options[option.name]);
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

void SetupDialog::addHandicap(QFormLayout& form) {
    const auto count = static_cast<int>(m_presentation.game().handicaps(m_setup.options, Side::First).size());
    if (count == 0)
        return;
    m_handicap = new QComboBox;
    m_handicap->setObjectName("handicap");
    m_handicap->addItem(tr("None"), 0);
    const auto signedStep = [](Handicap handicap) {
        return handicap.weaker == Side::First ? handicap.step : -handicap.step;
    };
    for (const Side side : bothSides) {
        for (int index = 0; index < count; ++index)
            m_handicap->addItem(
                tr("%1 gets %2").arg(m_presentation.sideName(side), m_presentation.handicapName(index)),
                signedStep({index + 1, side}));
    }
    m_handicap->setCurrentIndex(m_handicap->findData(signedStep(m_setup.handicap)));
    form.addRow(tr("Handicap"), m_handicap);

    // An opening of either kind needs the usual start.
    const auto excludeOpenings = [this] {
        const bool isEven = m_handicap->currentIndex() == 0;
        if (m_balanced != nullptr) {
            m_balanced->setEnabled(isEven);
            m_balanced->setChecked(isEven && m_balanced->isChecked());
        }
        if (const auto rule = m_options.find(openingOption); rule != m_options.end()) {
            rule->second->setEnabled(isEven);
            rule->second->setCurrentIndex(isEven ? rule->second->currentIndex() : 0);
        }
    };
    connect(m_handicap, &QComboBox::currentIndexChanged, this, excludeOpenings);
    excludeOpenings();
}

/// The choice just made stands, and another option that it rules out takes its first value that fits.
void SetupDialog::reconcile(const std::string& changed) {
    for (const auto& [name, box] : m_options) {
        Options options = setup().options;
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

bool SetupDialog::isValid(const Options& options) const {
    try {
        return m_presentation.game().completeOptions(options) == options;
    } catch (const Error&) {
        return false;
    }
}

} // namespace sanban::ui
