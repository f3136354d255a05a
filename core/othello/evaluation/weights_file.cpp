#include "core/othello/evaluation/weights_file.h"

#include <fstream>

namespace sanban::othello {
namespace {

constexpr std::size_t checksumSize = 8;

/// Fletcher's two sums, little-endian.
std::string checksumOf(std::string_view bytes) {
    std::uint32_t sum = 0;
    std::uint32_t sumOfSums = 0;
    for (const char byte : bytes) {
        sum += static_cast<unsigned char>(byte);
        sumOfSums += sum;
    }
    std::string text;
    for (const std::uint32_t word : {sum, sumOfSums}) {
        for (int shift = 0; shift < 32; shift += 8)
            text.push_back(static_cast<char>(word >> shift));
    }
    return text;
}

} // namespace

std::string weightsFileOf(std::string_view signature, std::string_view body) {
    return std::string(signature).append(body).append(checksumOf(body));
}

std::string readWeightsFile(const std::filesystem::path& file, std::string_view signature,
                            std::size_t bodySize) {
    std::ifstream stream(file, std::ios::binary);
    const auto read = [&stream](std::size_t size) {
        std::string bytes(size, '\0');
        stream.read(bytes.data(), std::ssize(bytes));
        return bytes;
    };
    const bool isSigned = read(signature.size()) == signature;
    std::string body = read(bodySize);
    const bool isIntact = read(checksumSize) == checksumOf(body);
    if (!isSigned || !isIntact || !stream || stream.peek() != std::ifstream::traits_type::eof()) {
        const std::u8string name = file.u8string();
        throw Error(reason::damagedWeights, {name.begin(), name.end()});
    }
    return body;
}

} // namespace sanban::othello
