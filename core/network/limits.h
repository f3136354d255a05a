#pragma once

#include <chrono>

namespace sanban::network {

/// Goes up when a program that speaks the version before could no longer take part. See
/// docs/network-protocol.md.
inline constexpr int protocolVersion = 1;

/// In UTF-16 code units.
inline constexpr int longestName = 40;

/// What a host and a guest put up with. Tests shorten the times.
struct ConnectionLimits {
    int headerBytes = 8192;
    int guestMessageBytes = 1024;
    int hostMessageBytes = 1 << 20;
    /// What a guest may leave unread.
    int backlogBytes = 8 << 20;
    /// A guest may send this many messages at once, and then `messagesPerSecond`.
    int burst = 100;
    int messagesPerSecond = 50;

    /// Connections that have not sent a whole request yet, and again those that have not been let in yet.
    int strangers = 32;
    /// Guests without an invitation who wait for the host's answer.
    int knocks = 4;
    int watchers = 50;

    /// For a request to arrive, and then again for the first message.
    std::chrono::milliseconds greeting{5'000};
    std::chrono::milliseconds knock{60'000};
    /// Between the host's pings.
    std::chrono::milliseconds heartbeat{5'000};
    /// A connection on which nothing is heard for this long counts as lost.
    std::chrono::milliseconds silence{15'000};
    /// A guest tries a lost connection again after the first time, and then ever less often, up to the
    /// second.
    std::chrono::milliseconds firstRetry{50};
    std::chrono::milliseconds longestRetry{1'000};
};

} // namespace sanban::network
