#pragma once

namespace sanban {

/// Returns freed memory to the system, where the C library would otherwise keep it. Worth calling after work
/// that briefly needed hundreds of megabytes.
void releaseFreedMemory();

} // namespace sanban
