#pragma once

#include "app/desktop/presentations.h"
#include "app/openings.h"
#include "core/record/record_io.h"
#include "tests/support/await.h"
#include "tests/support/games.h"
#include "ui/board/painting.h"
#include "ui/play/game_page.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QTemporaryDir>
#include <QToolButton>

namespace sanban {
namespace tictactoe {

class Scene : public ui::BoardScene {
public:
    Scene() { setSceneRect(0, 0, 3 * unit, 3 * unit); }

    QRectF cellRect(int cell) const override {
        return {QPointF(QPoint(cell % 3, cell / 3)) * unit, QSizeF(unit, unit)};
    }
    void paintPiece(QPainter& painter, Piece piece) const override {
        ui::paintText(painter, {}, piece.owner == Side::First ? "X" : "O", 60, Qt::black);
    }

protected:
    void paintBoard(QPainter& painter) const override { painter.fillRect(sceneRect(), Qt::white); }
    void stage(const Diagram& /*before*/, Move move, qreal time) override {
        itemAt(move.to).setOpacity(time);
    }
    int animationMilliseconds() const override { return 50; }
};

struct TicTacToe : ui::Presentation {
    using Presentation::Presentation;

    QString title() const override { return "OX"; }
    QString tagline() const override { return "Three in a row"; }
    std::unique_ptr<ui::BoardScene> createScene(const Diagram& /*diagram*/) const override {
        return std::make_unique<Scene>();
    }
    ui::Picture cover() const override { return {"startpos moves 4"}; }
    std::vector<ui::HelpSection> help() const override { return {{title(), tagline(), cover()}}; }
    QString cellName(const Diagram& /*diagram*/, int cell) const override { return QString::number(cell); }
};

} // namespace tictactoe

inline constexpr int patience = 120'000;

/// Hiragana has invisible marks that keep its words whole.
inline QString withoutJoiners(QString text) {
    return text.remove(QChar(0x2060));
}

/// A person at the real window, with a home folder of their own.
class WindowFixture {
public:
    explicit WindowFixture(const QString& language = "en", ui::Presentations presentations = withFourthGame(),
                           Pace pace = Pace::instant())
        : m_presentations(std::move(presentations)), m_pace(pace) {
        restart(language);
        // An ending then shows its result at once.
        find<QAction>("animation").setChecked(false);
    }

    static ui::Presentations withFourthGame() {
        ui::Presentations presentations = makePresentations(allGames());
        presentations.push_back(std::make_shared<tictactoe::TicTacToe>(allGames().game("tictactoe")));
        return presentations;
    }

    void restart(const QString& language = "en") {
        m_window.reset();
        m_window = std::make_unique<ui::MainWindow>(
            m_presentations, makeRecordIo(allGames()),
            ui::WindowConfig{
                {path("settings.ini"), path("games"), {}, path("lessons"), path("library.sqlite")},
                language,
                m_pace,
                0,
                makeNamedOpenings(),
                true});
        m_window->resize(800, 600);
        m_window->show();
        focus();
    }

    /// Inside a folder with a Japanese name, which has tripped other programs.
    QString path(const QString& name) const { return m_home.filePath("碁/" + name); }
    ui::MainWindow& window() const { return *m_window; }
    ui::Navigator& navigator() const { return m_window->navigator(); }
    ui::GameStarter& starter() const { return m_window->starter(); }
    GameSession& session() const { return *navigator().session(); }
    const Analyst& analyst() const { return static_cast<ui::GamePage&>(page()).analyst(); }
    ui::BoardPage& page() const { return *navigator().boardPage(); }
    ui::BoardView& view() const { return page().view(); }
    GameModel& model() const { return navigator().session()->model(); }
    const ui::Presentation& presentation(std::string_view game) const {
        return ui::presentationOf(m_presentations, game);
    }
    int moveNumber() const { return model().currentEntry().number; }
    Progress progress() const { return await(m_window->store().progress()); }
    std::vector<HistoryEntry> history() const { return progress().history; }
    bool hasUnfinished(std::string_view game) const { return progress().unfinished.contains(game); }

    template <class Object = QWidget>
    Object& find(const QString& name = {}, const QObject* within = nullptr) const {
        auto* found = (within != nullptr ? within : navigator().currentWidget())->findChild<Object*>(name);
        if (found == nullptr)
            found = m_window->findChild<Object*>(name);
        if (found == nullptr)
            qFatal("There is no '%s'", qPrintable(name));
        return *found;
    }

    QString text(const char* label) const {
        return find<QLabel>(label).isVisible() ? withoutJoiners(find<QLabel>(label).text()) : QString();
    }
    static QDialog* dialog() { return qobject_cast<QDialog*>(QApplication::activeModalWidget()); }

    /// Waits until what the last action set going on the disk has come back. It does not wait for an engine.
    void settle() const {
        for (int round = 0; round < 4 || m_window->isBusyWithFiles(); ++round) {
            m_window->store().run([] {}).waitForFinished();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

    void focus() const {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        settle();
    }

    void trigger(const char* action) const {
        find<QAction>(action).trigger();
        settle();
    }

    void resign() const {
        trigger("resign");
        if (find("question").isVisible())
            press("yes");
    }

    void openSetUp(std::string_view game) const {
        starter().askSetUp(presentation(game));
        settle();
    }

    /// Clicks a tile in the dialog that is open.
    void pick(const char* row, const QString& tile) const {
        auto& found = find<QToolButton>(tile, &find(row, dialog()));
        QVERIFY2(found.isVisible(), qPrintable(tile));
        QTest::mouseClick(&found, Qt::LeftButton);
        settle();
    }

    void acceptDialog() const {
        dialog()->accept();
        settle();
    }

    void openFile(const QString& file) const {
        m_window->openFile(file);
        settle();
    }

    /// Returns the file's path.
    QString writeFile(const QString& name, const QByteArray& content) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        return file.open(QIODevice::WriteOnly) && file.write(content) >= 0 ? file.fileName() : QString();
    }

    /// Answers the file dialog that is open.
    void chooseFile(const QString& file) const {
        QVERIFY(qobject_cast<QFileDialog*>(dialog()) != nullptr);
        dialog()->findChild<QLineEdit*>("fileNameEdit")->setText(file);
        acceptDialog();
    }

    void press(const char* button, const char* card = nullptr) const {
        auto& found = find<QPushButton>(button, card != nullptr ? &find(card) : nullptr);
        QVERIFY2(found.isVisible() && found.isEnabled(), button);
        QTest::mouseClick(&found, Qt::LeftButton);
        settle();
    }

    /// Presses the button of that role in the message box that is open.
    void answer(QMessageBox::ButtonRole role, bool staysOpen = true) const {
        auto* box = qobject_cast<QMessageBox*>(dialog());
        QVERIFY(box != nullptr);
        for (QAbstractButton* button : box->buttons()) {
            if (box->buttonRole(button) == role)
                button->click();
        }
        settle();
        if (dialog() == nullptr && staysOpen)
            focus();
    }

    void start(std::string_view game, const char* second = "human", const Options& options = {},
               const char* first = "human") const {
        starter().play(presentation(game),
                       {allGames().game(game).completeOptions(options), {Seat{{}, first}, Seat{{}, second}}});
        settle();
    }

    /// Continues a game from the store, as after a restart.
    void resume(const Record& record) const {
        const QString key = GameStore::newKey();
        m_window->store().keep(key, record);
        m_window->store().release(key);
        m_window->openGame(record.game);
        settle();
    }

    Move moveOf(std::string_view text) const { return *model().state().parseMove(text); }
    QPoint centreOf(int cell) const { return view().cellRect(cell).center(); }
    void clickAt(QPoint point, Qt::MouseButton button = Qt::LeftButton) const {
        QTest::mouseClick(view().viewport(), button, {}, point);
    }
    void clickCell(int cell, Qt::MouseButton button = Qt::LeftButton) const {
        clickAt(centreOf(cell), button);
    }

    void click(Move move) const {
        if (move.from != noCell)
            clickCell(move.from);
        clickCell(move.to);
    }

    void click(std::string_view moves) const {
        for (const std::string_view move : splitWords(moves))
            click(moveOf(move));
        settle();
    }

    /// To whichever widget has the focus.
    static void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

private:
    QTemporaryDir m_home;
    ui::Presentations m_presentations;
    Pace m_pace;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace sanban
