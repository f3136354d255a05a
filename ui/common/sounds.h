#pragma once

#include <QStringList>
#include <QThread>

#include <map>

namespace sanban::ui {

/// `Result` suits an end that is nobody's win or loss, such as a game between two computers.
enum class Sound { Move, Capture, Refusal, Result, Win, Loss, Draw };

/// Plays sounds on a thread of its own, which starts at the first one. With no plugin or no audio it is
/// silent.
class Sounds {
public:
    /// With no folders to look for the plugin in, it never makes a sound.
    explicit Sounds(QStringList pluginFolders = {}) : m_pluginFolders(std::move(pluginFolders)) {}
    ~Sounds();
    Sounds(const Sounds&) = delete;
    Sounds& operator=(const Sounds&) = delete;

    void play(Sound sound);

private:
    using Player = void (*)(QObject*, const QString&);

    void loadPlugin();
    void playResource(const QString& resource);

    QStringList m_pluginFolders;
    QThread m_thread;
    QObject* m_owner = nullptr; ///< Lives on the thread, as does all below.
    Player m_player = nullptr;
    std::map<QString, QByteArray> m_waves;
};

} // namespace sanban::ui
