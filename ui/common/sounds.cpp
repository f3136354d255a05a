#include "ui/common/sounds.h"

#include <QFile>
#include <QLibrary>

#include <array>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <mmsystem.h>
#endif

namespace sanban::ui {

Sounds::~Sounds() {
    m_thread.quit();
    m_thread.wait();
#ifdef Q_OS_WIN
    if (!m_waves.empty())
        PlaySoundW(nullptr, nullptr, 0);
#endif
}

void Sounds::play(Sound sound) {
    if (m_pluginFolders.isEmpty())
        return;
    if (m_owner == nullptr) {
        m_owner = new QObject;
        m_owner->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_owner, &QObject::deleteLater);
        m_thread.start();
        QMetaObject::invokeMethod(m_owner, [this] { loadPlugin(); });
    }
    constexpr std::array names{"move", "capture", "refusal", "result", "win", "loss", "draw"};
    const QString resource = QString(":/sounds/%1.wav").arg(names[static_cast<int>(sound)]);
    QMetaObject::invokeMethod(m_owner, [this, resource] { playResource(resource); });
}

void Sounds::loadPlugin() {
    for (const QString& folder : m_pluginFolders) {
        if (m_player == nullptr)
            m_player =
                reinterpret_cast<Player>(QLibrary::resolve(folder + "/sanban-sound", "sanbanPlaySound"));
    }
    qInfo("The sound plugin is %s", m_player != nullptr ? "loaded" : "not available");
}

void Sounds::playResource(const QString& resource) {
    if (m_player != nullptr) {
        m_player(m_owner, resource);
        return;
    }
#ifdef Q_OS_WIN
    // Windows plays from this memory after the call returns.
    QByteArray& wave = m_waves[resource];
    if (QFile file(resource); wave.isEmpty() && file.open(QIODevice::ReadOnly))
        wave = file.readAll();
    PlaySoundA(wave.constData(), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
#endif
}

} // namespace sanban::ui
