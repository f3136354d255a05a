#include "tests/fuzz/message_check.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sanban::checkMessage({reinterpret_cast<const char*>(data), size});
    return 0;
}
