#include "ui/common/settings.h"

#include <QDir>
#include <QFile>
#include <QTimer>

namespace sanban::ui {
namespace {

bool isDamaged(const QString& file) {
    QFile raw(file);
    if (raw.open(QIODevice::ReadOnly) && raw.readAll().contains('\0'))
        return true;
    const QSettings probe(file, QSettings::IniFormat);
    // Sections are parsed only when they are read.
    static_cast<void>(probe.allKeys());
    return probe.status() == QSettings::FormatError;
}

} // namespace

Settings::Settings(const QString& file, QObject* parent) : QObject(parent) {
    if (isDamaged(file))
        setAside(file);
    // A damaged file that cannot be moved must not be written over, so the choices then last for this run
    // only.
    m_store = std::make_unique<QSettings>(m_hasComplained ? QString() : file, QSettings::IniFormat);
}

void Settings::write(const QString& key, const QVariant& value) {
    if (m_store->value(key) == value)
        return;
    m_store->setValue(key, value);
    m_store->setValue("version", 2);
    m_store->sync();
    emit changed(key);
    if (m_store->status() == QSettings::AccessError && !std::exchange(m_hasComplained, true))
        emit trouble(tr("The settings cannot be saved in %1. They last until you quit.")
                         .arg(QDir::toNativeSeparators(m_store->fileName())));
}

void Settings::setAside(const QString& file) {
    QString aside = file + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = file + ".damaged-" + QString::number(number);
    m_hasComplained = !QFile::rename(file, aside);
    const QString kept = QDir::toNativeSeparators(m_hasComplained ? file : aside);
    // Later, when there is a listener and a language.
    QTimer::singleShot(0, this, [this, kept] {
        emit trouble(tr("The settings were damaged, so the defaults apply. The damaged file is kept as %1.")
                         .arg(kept));
    });
}

} // namespace sanban::ui
