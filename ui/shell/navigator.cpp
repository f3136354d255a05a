#include "ui/shell/navigator.h"

#include "ui/common/widgets.h"
#include "ui/play/editor_page.h"
#include "ui/play/game_page.h"
#include "ui/play/help_dialog.h"
#include "ui/play/review_panel.h"
#include "ui/shell/engines_dialog.h"
#include "ui/shell/history_page.h"
#include "ui/shell/ladder_page.h"
#include "ui/shell/progress_page.h"
#include "ui/shell/topics.h"

#include <QMessageBox>
#include <QPointer>

namespace sanban::ui {

Navigator::Navigator(const Presentations& presentations, Services& services, RecordSaver& saver,
                     Banner& banner)
    : m_presentations(presentations), m_services(services), m_saver(saver), m_banner(banner) {
    // What was asked of one profile's store must not open under another.
    connect(&services.profiles, &Profiles::changed, this, [this] { ++m_request; });
}

GameSession* Navigator::session() const {
    const auto* page = qobject_cast<GamePage*>(m_page);
    return page != nullptr ? &page->session() : nullptr;
}

BoardPage* Navigator::boardPage() const {
    return qobject_cast<BoardPage*>(m_page);
}

void Navigator::showLauncher() {
    whenSaved([this] { showPage(nullptr); });
}

void Navigator::showHistory() {
    whenSaved([this] {
        // The open game is let go first, or it could not be deleted from the list.
        leavePage();
        auto* page = new HistoryPage(m_presentations, m_services.profiles);
        connect(page, &HistoryPage::leaveWanted, this, &Navigator::showLauncher);
        connect(page, &HistoryPage::replayWanted, this, [this](const QString& key) { showKeptGame(key); });
        connect(page, &HistoryPage::progressWanted, this, &Navigator::showProgress);
        showPage(page);
    });
}

void Navigator::showLadder() {
    whenSaved([this] {
        whenLoaded(m_services.store().progress(), [this](Progress progress) {
            auto* page = new LadderPage(m_presentations, std::move(progress));
            connect(page, &LadderPage::leaveWanted, this, &Navigator::showLauncher);
            showPage(page);
        });
    });
}

void Navigator::showProgress(const Presentation* game) {
    whenSaved([this, game] {
        leavePage();
        auto* page = new ProgressPage(m_presentations, m_services, game);
        connect(page, &ProgressPage::leaveWanted, this, &Navigator::showLauncher);
        connect(page, &ProgressPage::reviewWanted, this,
                [this](const QString& key, NodeId node) { showKeptGame(key, node); });
        showPage(page);
    });
}

void Navigator::showKeptGame(const QString& key, std::optional<NodeId> reviewAt, const QString& news) {
    whenLoaded(m_services.store().load(key), [=, this](Record record) {
        record.current = GameTree::root;
        showGame(std::move(record), {.origin = SavePlace::Origin::History, .key = key});
        if (reviewAt)
            static_cast<GamePage*>(m_page)->reviewPanel().showMove(*reviewAt);
        if (!news.isEmpty())
            boardPage()->say(news, Notice::Tone::News);
    });
}

void Navigator::linkReview(GamePage& page) {
    ReviewPanel& review = page.reviewPanel();
    review.setClaimable(!page.session().autosave().isOwn());
    connect(&review, &ReviewPanel::progressWanted, this,
            [this, &page] { showProgress(&page.presentation()); });
    connect(&review, &ReviewPanel::claimWanted, this, [this, &page](Claim claim) {
        claim.profile = m_services.profiles.current().id.toStdString();
        importGame(m_services.store(), page.model().game(), page.model().snapshot(), claim,
                   [this, open = QPointer(&page)](const std::optional<QString>& key) {
                       if (!open || open != m_page)
                           return;
                       // The history's copy has all of the page's unsaved work, so there is no need to ask
                       // about it.
                       if (key)
                           showKeptGame(*key, GameTree::root, tr("The game is now in your history."));
                       else
                           open->say(tr("This game is already in your history."), Notice::Tone::News);
                   });
    });
}

void Navigator::showHelp(const Presentation& presentation, int section) {
    delete findChild<HelpDialog*>();
    (new HelpDialog(presentation, section, this))->show();
}

void Navigator::showEngines() {
    (new EnginesDialog(m_presentations, m_services.settings, this))->open();
}

void Navigator::showEditor(const Presentation& presentation, const Options& options, const Diagram& diagram) {
    whenSaved([=, this, &presentation] { showEditorPage(presentation, options, diagram, {}); });
}

void Navigator::showRecovered() {
    whenSaved([this] {
        whenLoaded(m_services.store().recoverDraft(), [this](std::optional<RecoveredDraft> draft) {
            if (!draft)
                return;
            Record& record = draft->record;
            if (draft->diagram) {
                showEditorPage(presentationOf(m_presentations, record.game), record.options, *draft->diagram,
                               draft->key);
                return;
            }
            showGame(std::move(record), {.key = draft->key,
                                         .file = draft->file,
                                         .fileVersion = draft->fileVersion,
                                         .hasUnsavedWork = true});
        });
    });
}

void Navigator::showGame(Record record, SavePlace place) {
    showBoard(makeGamePage(std::move(record), std::move(place)));
}

GamePage* Navigator::makeGamePage(Record record, SavePlace place, Referee* referee) {
    const Presentation& presentation = presentationOf(m_presentations, record.game);
    qInfo("Opening a game of %s", record.game.c_str());
    // The old page may hold the same game, and must let go of it first.
    leavePage();
    if (referee == nullptr)
        place.store = &m_services.store();
    if (place.key.isEmpty())
        place.key = GameStore::newKey();
    for (const Seat& seat : record.seats) {
        const auto partner = m_services.profiles.find(QString::fromStdString(seat.profile));
        if (place.origin == SavePlace::Origin::Played && partner &&
            partner->id != m_services.profiles.current().id)
            place.partnerStore = &m_services.profiles.storeOf(partner->id);
    }
    GamePage* page = GamePage::create(presentation, std::move(record), std::move(place), m_services,
                                      m_wrapPlayers, referee, this);
    connect(page, &GamePage::editorWanted, this, [this, page] {
        showEditor(page->presentation(), page->model().record().options, page->model().state().diagram());
    });
    linkReview(*page);
    connect(&page->model(), &GameModel::moved, this, [this] { m_banner.withdraw(topic::engine); });
    emit gamePageMade(*page);
    return page;
}

void Navigator::whenSaved(const Then& then) {
    if (const QString question = m_leavingQuestion ? m_leavingQuestion() : QString(); !question.isEmpty())
        return confirm(this, question, tr("Leave"), then);
    if (boardPage() == nullptr || !boardPage()->hasUnsavedWork()) {
        then();
        return;
    }
    if (session() == nullptr) {
        confirm(
            this,
            tr("The position that you set up will be lost. To keep it, cancel and choose Study from here."),
            tr("Leave anyway"), then);
        return;
    }
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, window()->windowTitle(), tr("Save the changes to this record?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, session(), [=, this, asked = session()] {
        const auto answer = box->standardButton(box->clickedButton());
        // The person can go on writing while a large record is being saved, so the question may come again.
        if (answer == QMessageBox::Save)
            m_saver.save(*asked, [=, this] { whenSaved(then); });
        else if (answer == QMessageBox::Discard)
            then();
    });
    box->open();
}

void Navigator::showEditorPage(const Presentation& presentation, const Options& options,
                               const Diagram& diagram, const QString& draftKey) {
    auto* page = new EditorPage(presentation, options, diagram, m_services, draftKey);
    connect(page, &EditorPage::studyWanted, this,
            [this](const Record& position) { showGame(position, {.hasUnsavedWork = true}); });
    showBoard(page);
}

void Navigator::showBoard(BoardPage* page) {
    connect(page, &BoardPage::leaveWanted, this, &Navigator::showLauncher);
    connect(page, &BoardPage::helpWanted, this,
            [this, page](int section) { showHelp(page->presentation(), section); });
    connect(page, &BoardPage::engineFailed, this,
            [this](const QString& message) { m_banner.tell(topic::engine, message); });
    showPage(page);
}

/// Any unsaved work has by now been saved, handed on or given up.
void Navigator::leavePage() {
    if (BoardPage* page = boardPage()) {
        page->discardUnsavedWork();
        page->leave();
    }
}

void Navigator::showPage(QWidget* page) {
    ++m_request;
    leavePage();
    setCurrentIndex(page != nullptr ? addWidget(page) : 0);
    // Later, as it may be the page's own signal that led here.
    if (QWidget* old = std::exchange(m_page, page)) {
        removeWidget(old);
        old->deleteLater();
    }
    m_banner.withdraw(topic::engine);
    emit pageChanged();
    currentWidget()->setFocus();
}

} // namespace sanban::ui
