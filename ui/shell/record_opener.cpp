#include "ui/shell/record_opener.h"

#include "core/game/orientation.h"
#include "core/support/memory.h"
#include "core/support/words.h"
#include "ui/play/game_page.h"
#include "ui/shell/file_dialogs.h"
#include "ui/shell/game_picker.h"
#include "ui/shell/topics.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace sanban::ui {
namespace {

QString localFileIn(const QMimeData& data) {
    return data.urls().isEmpty() ? QString() : data.urls().first().toLocalFile();
}

QString openingText(const QString& path) {
    return path.isEmpty() ? RecordOpener::tr("Reading the pasted text…")
                          : RecordOpener::tr("Opening %1…").arg(QFileInfo(path).fileName());
}

} // namespace

RecordOpener::RecordOpener(RecordIo io, const Presentations& presentations, Navigator& navigator,
                           Services& services, Banner& banner, QWidget& area)
    : m_io(std::move(io)), m_presentations(presentations), m_navigator(navigator), m_services(services),
      m_banner(banner), m_progress(new JobProgress(&area, 0)) {
    connect(m_progress, &JobProgress::failed, this,
            [this](const QString& message) { m_banner.tell(topic::opening, message); });
    connect(&navigator, &Navigator::pageChanged, this, [this] {
        m_source.clear();
        m_banner.withdraw(topic::opening);
        if (auto* page = qobject_cast<GamePage*>(m_navigator.boardPage()))
            connect(page, &GamePage::graftWanted, this,
                    [this, page] { graft(*page, QGuiApplication::clipboard()->mimeData()); });
    });
}

bool RecordOpener::canTake(const QMimeData* data) {
    return data != nullptr && (data->hasText() || !localFileIn(*data).isEmpty());
}

void RecordOpener::askToOpen() {
    FormatInfo all{tr("Game records")};
    for (const FormatInfo& format : m_io.readableFormats())
        all.extensions += format.extensions;
    all.extensions.removeDuplicates();
    QFileDialog* dialog = openDialog(&m_navigator, m_services.settings, tr("Open a record"));
    dialog->setNameFilters({filterOf(all), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { open(path); });
    dialog->open();
}

void RecordOpener::open(const QString& path, const QString& encoding) {
    m_source = QFileInfo(path).absoluteFilePath();
    read(m_source, [io = m_io, path, encoding](const Monitor& monitor) {
        return io.readFile(path, {encoding, monitor});
    });
}

void RecordOpener::take(const QMimeData* data) {
    if (!canTake(data))
        m_banner.tell(topic::opening, tr("The clipboard holds no text."));
    else if (const QString file = localFileIn(*data); !file.isEmpty())
        open(file);
    else
        read({},
             [io = m_io, text = data->text()](const Monitor& monitor) { return io.readText(text, monitor); });
}

void RecordOpener::graft(GamePage& page, const QMimeData* data) {
    m_banner.withdraw(topic::opening);
    if (!canTake(data)) {
        m_banner.tell(topic::opening, tr("The clipboard holds no text."));
        return;
    }
    const auto work = [this, io = m_io, file = localFileIn(*data), text = data->text(),
                       ours = page.model().snapshot(),
                       page = QPointer(&page)](const JobControl& job) -> BackgroundJob::Reply {
        const Monitor monitor{&job.stop, job.setProgress};
        const auto games = file.isEmpty() ? io.readText(text, monitor) : io.readFile(file, {{}, monitor});
        std::vector<GameTree> trees;
        QStringList warnings;
        for (int index = 0; index < games->size() && !job.stop; ++index) {
            LoadedGame game = games->read(index, monitor);
            if (game.fault)
                return
                    [this, message = game.fault->error.message()] { m_banner.tell(topic::opening, message); };
            warnings += game.warnings;
            try {
                trees.push_back(treeToGraft(io.catalog().game(ours->game), *ours, std::move(game.record)));
            } catch (const Error& error) {
                return [this, error] {
                    m_banner.tell(topic::opening,
                                  tr("That cannot go into this tree. %1").arg(wordsOf(error)));
                };
            }
        }
        return [this, page, warnings, trees = std::move(trees)] {
            if (page != nullptr && page == m_navigator.boardPage())
                addTrees(*page, trees, warnings);
        };
    };
    m_progress->start(openingText({}), work);
}

void RecordOpener::addTrees(GamePage& page, const std::vector<GameTree>& trees, QStringList warnings) {
    int added = 0;
    for (const GameTree& tree : trees)
        added += page.model().graft(GameTree::root, tree, tree.head());
    page.say(added > 0 ? tr("Moves added to the tree: %1").arg(added)
                       : tr("The tree has all of that already."),
             Notice::Tone::News);
    warnings.removeDuplicates();
    if (!warnings.isEmpty())
        m_banner.tell(topic::opening, warnings.join('\n'), Banner::Tone::Calm);
}

void RecordOpener::listEncodings(QMenu& menu) {
    menu.clear();
    for (const EncodingInfo& encoding : encodings()) {
        menu.addAction(encoding.label, this,
                       [this, path = m_source, name = encoding.name] { open(path, name); })
            ->setObjectName(encoding.name);
    }
}

void RecordOpener::read(const QString& path, Reader reader) {
    m_banner.withdraw(topic::opening);
    const auto work = [this, path,
                       reader = std::move(reader)](const JobControl& job) -> BackgroundJob::Reply {
        const Monitor monitor{&job.stop, job.setProgress};
        // The digest comes first, so that a change during the reading is noticed at the next save.
        const QByteArray digest =
            path.endsWith(".sanban", Qt::CaseInsensitive) ? digestOfFile(path) : QByteArray();
        auto games = reader(monitor.stage(0, 0.5));
        if (games->size() > 1)
            return [=, this, rows = GamePicker::rowsFrom(*games, 0)] { pick(games, rows, path); };
        const auto opened = std::make_shared<Opened>(Opened{games->read(0, monitor.stage(0.5, 1)), path});
        opened->ownsFile = !opened->game.fault;
        if (!digest.isEmpty())
            opened->version = {digest, opened->game.record.snapshot()};
        games.reset();
        releaseFreedMemory();
        return [this, opened] { offer(opened); };
    };
    m_progress->start(openingText(path), work);
}

void RecordOpener::pick(const std::shared_ptr<const Collection>& games, std::vector<Summary> firstRows,
                        const QString& path) {
    auto* picker = new GamePicker(games, std::move(firstRows), m_presentations, &m_navigator);
    connect(picker, &GamePicker::picked, this, [=, this](int index) {
        m_progress->start(openingText(path), [=, this](const JobControl& job) {
            return [this, opened = std::make_shared<Opened>(Opened{
                              games->read(index, {&job.stop, job.setProgress}), path})] { offer(opened); };
        });
    });
    picker->open();
}

void RecordOpener::offer(const std::shared_ptr<Opened>& opened) {
    const auto showWhenSaved = [this, opened] { m_navigator.whenSaved([this, opened] { show(opened); }); };
    const auto& fault = opened->game.fault;
    if (!fault)
        showWhenSaved();
    else if (fault->move && opened->game.record.tree.size() > 1)
        m_banner.tell(topic::opening, fault->error.message(), Banner::Tone::Trouble,
                      {tr("Open the moves before it"), showWhenSaved});
    else
        m_banner.tell(topic::opening, fault->error.message());
    // The wrong encoding may be the cause.
    if (fault)
        tellOfEncoding(opened->game);
}

void RecordOpener::show(const std::shared_ptr<Opened>& opened) {
    LoadedGame& game = opened->game;
    m_navigator.showGame(std::move(game.record), {.file = opened->ownsFile ? opened->source : QString(),
                                                  .fileVersion = std::move(opened->version)});
    m_source = opened->source;
    if (!m_source.isEmpty())
        noteRecentFile(m_services.settings, m_source);
    tellOfEncoding(game);
    if (!game.warnings.isEmpty())
        m_banner.tell(topic::opening, game.warnings.join('\n'), Banner::Tone::Calm);
    if (game.fault)
        pointOut(*game.fault);
}

/// The board is at the position in which the bad move came.
void RecordOpener::pointOut(const Fault& fault) {
    m_banner.tell(topic::opening, tr("The record stops here. %1").arg(fault.cause), Banner::Tone::Calm);
    const State& state = m_navigator.session()->model().state();
    const auto move = state.parseMove(fault.move->text.toStdString());
    if (move && move->hasCell() && move->to < state.diagram().cellCount())
        m_navigator.boardPage()->view().showRefusal(fault.cause, {move->to});
}

void RecordOpener::tellOfEncoding(const LoadedGame& game) {
    if (!game.assumedEncoding.isEmpty())
        m_banner.tell(topic::opening, assumedEncodingNotice(game.assumedEncoding), Banner::Tone::Calm,
                      chooseEncodingAction());
}

Banner::Action RecordOpener::chooseEncodingAction() {
    return {tr("Choose another encoding"), [this] {
                auto* menu = new QMenu(&m_navigator);
                menu->setAttribute(Qt::WA_DeleteOnClose);
                listEncodings(*menu);
                menu->popup(m_navigator.mapToGlobal(m_navigator.rect().center() -
                                                    QRect({}, menu->sizeHint()).center()));
            }};
}

} // namespace sanban::ui
