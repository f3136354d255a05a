#include "core/dobutsu/table/file.h"

#include "core/dobutsu/table/numbering.h"
#include "core/dobutsu/table/reasons.h"
#include "core/dobutsu/table/version.h"

#include <fstream>
#include <random>
#include <thread>

namespace sanban::dobutsu {
namespace {

namespace fs = std::filesystem;

static_assert(std::endian::native == std::endian::little, "The file holds numbers as they are in memory");

constexpr std::size_t startCount = 2 * numbering::sliceCount + 1;

/// Followed by the weights, the starts and the words.
struct Header {
    std::array<char, 8> magic{'D', 'O', 'B', 'U', 'T', 'S', 'U', '\n'};
    std::uint64_t version = tableVersion;
    std::uint32_t wordCount = 0;
    std::uint32_t longest = 0;
    std::uint64_t checksum = 0;

    std::uintmax_t fileSize() const {
        return sizeof(Header) + policy::weightCount * sizeof(policy::Weight) +
               startCount * sizeof(std::uint32_t) + std::uintmax_t{wordCount} * sizeof(std::uint64_t);
    }

    bool operator==(const Header&) const = default;
};

/// Every step of the checksum can be undone, so a change to any one number always shows.
Header headerOf(const Contents& contents) {
    Header header{.wordCount = static_cast<std::uint32_t>(contents.words.size()),
                  .longest = contents.longest};
    const auto add = [&sum = header.checksum](std::uint64_t number) {
        sum = (sum ^ number) * 0x9e37'79b9'7f4a'7c15;
        sum ^= sum >> 29;
    };
    add(contents.longest);
    std::ranges::for_each(contents.weights, add);
    std::ranges::for_each(contents.starts, add);
    std::ranges::for_each(contents.words, add);
    return header;
}

template <class Number>
void read(std::istream& stream, std::vector<Number>& numbers, std::size_t count) {
    numbers.resize(count);
    stream.read(reinterpret_cast<char*>(numbers.data()),
                static_cast<std::streamsize>(count * sizeof(Number)));
}

template <class Number>
void write(std::ostream& stream, const std::vector<Number>& numbers) {
    stream.write(reinterpret_cast<const char*>(numbers.data()),
                 static_cast<std::streamsize>(numbers.size() * sizeof(Number)));
}

std::optional<Header> open(std::ifstream& stream, const fs::path& file) {
    // Far beyond any table, so that a false header cannot ask for all of memory.
    constexpr std::uintmax_t largest = std::uintmax_t{64} << 20;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error || size > largest)
        return std::nullopt;
    stream.open(file, std::ios::binary);
    Header header;
    stream.read(reinterpret_cast<char*>(&header), sizeof header);
    const bool fits = header.magic == Header().magic && header.version == Header().version;
    return stream && fits && header.fileSize() == size ? std::optional(header) : std::nullopt;
}

/// Whether every probe stays within the words.
bool hasSoundStarts(const Contents& contents) {
    const auto isTooClose = [](std::uint64_t start, std::uint64_t next) {
        return next < start + ribbon::leastWords;
    };
    return std::ranges::adjacent_find(contents.starts, isTooClose) == contents.starts.end() &&
           contents.starts.back() == contents.words.size();
}

} // namespace

bool looksLikeTable(const fs::path& file) {
    std::ifstream stream;
    return open(stream, file).has_value();
}

std::optional<Contents> readTable(const fs::path& file) {
    std::ifstream stream;
    const auto header = open(stream, file);
    if (!header)
        return std::nullopt;
    Contents contents{.longest = static_cast<Value>(header->longest)};
    read(stream, contents.weights, policy::weightCount);
    read(stream, contents.starts, startCount);
    read(stream, contents.words, header->wordCount);
    if (!stream || headerOf(contents) != *header || !hasSoundStarts(contents))
        return std::nullopt;
    return contents;
}

void writeTable(const fs::path& file, const Contents& contents) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    fs::path draft = file;
    draft += '.' + std::to_string(std::random_device()()) + ".part";
    std::ofstream stream(draft, std::ios::binary);
    const Header header = headerOf(contents);
    stream.write(reinterpret_cast<const char*>(&header), sizeof header);
    write(stream, contents.weights);
    write(stream, contents.starts);
    write(stream, contents.words);
    stream.close();
    // On Windows two replacements at once can refuse each other.
    for (int attempt = 0; stream && attempt < 10; ++attempt) {
        fs::rename(draft, file, error);
        if (!error)
            return;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    fs::remove(draft, error);
    // Windows refuses to replace a file that is being read, as when another process has just written it.
    if (!readTable(file)) {
        const std::u8string name = file.u8string();
        throw Error(reason::tableUnsaved, {name.begin(), name.end()});
    }
}

} // namespace sanban::dobutsu
