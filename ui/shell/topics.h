#pragma once

/// The topics of the banner's messages. Each is withdrawn by the next success of its kind.
namespace sanban::ui::topic {

inline constexpr const char* autosave = "autosave";     ///< Until the store can save again.
inline constexpr const char* engine = "engine";         ///< Until the next move or page.
inline constexpr const char* lessons = "lessons";       ///< Until the lessons are read again.
inline constexpr const char* library = "library";       ///< Until the next change to the library.
inline constexpr const char* network = "network";       ///< Until the next page.
inline constexpr const char* repertoire = "repertoire"; ///< Until the next page.
inline constexpr const char* opening = "opening";       ///< Until the next page.
inline constexpr const char* saving = "saving";         ///< Until the next file is written.
inline constexpr const char* recovery = "recovery";     ///< Until the next page.
/// A file was set aside or cannot be read. That stays true, so only the person closes it.
inline constexpr const char* storage = "storage";

} // namespace sanban::ui::topic
