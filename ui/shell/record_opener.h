#pragma once

#include "ui/shell/navigator.h"

class QMimeData;

namespace sanban::ui {

class GamePage;

/// Reads records from files and the clipboard in the background, and shows them for study. Whatever could not
/// be read, or had to be assumed, is told in the banner. A failure changes nothing.
class RecordOpener : public QObject {
    Q_OBJECT

public:
    RecordOpener(RecordIo io, const Presentations& presentations, Navigator& navigator, Services& services,
                 Banner& banner, QWidget& area);

    static bool canTake(const QMimeData* data);
    bool isBusy() const { return m_progress->isRunning(); }

    void askToOpen();
    /// `encoding` is the person's choice for the file's text, or empty.
    void open(const QString& path, const QString& encoding = {});
    /// A file or a text, pasted or dropped.
    void take(const QMimeData* data);

    /// Whether the record on show, or the last one that failed to open, came from a file.
    bool canReopen() const { return !m_source.isEmpty(); }
    /// Fills a menu with the encodings in which that file can be opened again.
    void listEncodings(QMenu& menu);

private:
    /// A game on its way to the board. It is shared, never copied, as it may be huge.
    struct Opened {
        LoadedGame game;
        QString source;        ///< The file that it came from, if any.
        bool ownsFile = false; ///< If not, saving must never replace that file.
        FileVersion version;
    };
    using Reader = std::function<std::shared_ptr<const Collection>(const Monitor&)>;

    /// Merges every game of a pasted text or file into the page's tree, or none if any cannot be.
    void graft(GamePage& page, const QMimeData* data);
    void addTrees(GamePage& page, const std::vector<GameTree>& trees, QStringList warnings);
    void read(const QString& path, Reader reader);
    void pick(const std::shared_ptr<const Collection>& games, std::vector<Summary> firstRows,
              const QString& path);
    void offer(const std::shared_ptr<Opened>& opened);
    void show(const std::shared_ptr<Opened>& opened);
    void pointOut(const Fault& fault);
    void tellOfEncoding(const LoadedGame& game);
    Banner::Action chooseEncodingAction();

    RecordIo m_io;
    const Presentations& m_presentations;
    Navigator& m_navigator;
    Services& m_services;
    Banner& m_banner;
    JobProgress* m_progress;
    QString m_source;
};

} // namespace sanban::ui
