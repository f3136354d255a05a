#pragma once

#include "core/protocol/protocol.h"

#include <QStringList>

namespace sanban {

/// A setting of an engine, which each protocol passes on in its own way.
struct EngineOption {
    QString name;
    QString value;

    bool operator==(const EngineOption&) const = default;
};

/// One of the user's own engines. Only the user's settings or a command line make one, and never a record.
struct EngineProfile {
    QString name;
    QString protocol;
    QString program;
    QString arguments; ///< Split at spaces, except within double quotes. No shell reads them.
    std::chrono::milliseconds moveTime{0}; ///< 0 means the usual second. A game's clock may allow less.
    std::vector<EngineOption> options;
    /// What a test found: whether the engine has the part of its protocol that analyses.
    std::optional<bool> canAnalyse;

    bool operator==(const EngineProfile&) const = default;
    /// Of an option, whose name is compared without regard to case. Empty if it is not set.
    QString valueOf(QStringView option) const;

    std::string player() const { return std::string(outsidePrefix) + name.toStdString(); }
    bool plays(const Protocols& protocols, const Game& game) const;
    bool analyses(const Protocols& protocols) const;

    static constexpr const char* settingsKey = "engines";
    /// To and from the text that the settings hold.
    static QString textOf(const std::vector<EngineProfile>& profiles);
    static std::vector<EngineProfile> listOf(const QString& text);
    /// Safe on any thread.
    static std::vector<EngineProfile> listIn(const QString& settingsFile);
};

} // namespace sanban
