#pragma once

#include <QSettings>

namespace sanban::ui {

/// One preference: its key in the file, its type, and the value that it has until it is set.
template <class Value>
struct Setting {
    QString key;
    Value fallback{};
};

/// The preferences that hold for the whole program. Each game's own are made where they are used.
namespace setting {
inline const Setting<QString> language{"language"};
inline const Setting<QString> theme{"theme"};
inline const Setting<bool> animation{"animation", true};
inline const Setting<bool> sound{"sound", true};
inline const Setting<QByteArray> geometry{"geometry"};
inline const Setting<QStringList> recentFiles{"recentFiles"};

// Each profile has its own of these, and its own language.
inline const Setting<bool> moveList{"moveList"};
inline const Setting<bool> faceToFace{"faceToFace"};
/// `on` or `off`. Until it is set, the safety net is on against the first levels.
inline const Setting<QString> safetyNet{"safetyNet"};
} // namespace setting

/// The user's preferences, stored as ids and never as translated text. Progress is kept apart, in GameStore.
class Settings : public QObject {
    Q_OBJECT

public:
    /// A damaged file is set aside, and the defaults apply.
    explicit Settings(const QString& file, QObject* parent = nullptr);

    /// A stored value of the wrong type gives the fallback.
    template <class Value>
    Value get(const Setting<Value>& setting) const {
        QVariant stored = m_store->value(setting.key);
        return stored.isValid() && stored.convert(QMetaType::fromType<Value>()) ? stored.value<Value>()
                                                                                : setting.fallback;
    }
    template <class Value>
    void set(const Setting<Value>& setting, const std::type_identity_t<Value>& value) {
        write(setting.key, QVariant::fromValue(value));
    }

    QString file() const { return m_store->fileName(); }
    /// Whether release 0.1, which wrote no version, was the last to write the file.
    bool isFromFirstRelease() const { return !m_store->contains("version") && !m_store->allKeys().isEmpty(); }

signals:
    void changed(const QString& key);
    void trouble(const QString& message);

private:
    void write(const QString& key, const QVariant& value);
    void setAside(const QString& file);

    std::unique_ptr<QSettings> m_store;
    bool m_hasComplained = false;
};

} // namespace sanban::ui
