#include "engine/archive.h"

#include "engine/random.h"

#include <algorithm>

namespace simcore {

std::uint64_t Writer::hash() const {
    std::uint64_t result = bytes_.size();
    for (std::size_t at = 0; at < bytes_.size(); at += sizeof result) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes_[at], std::min(sizeof word, bytes_.size() - at));
        result = scramble(result ^ word);
    }
    return result;
}

void Reader::require(bool condition) {
    if (!condition) {
        throw BadInput(TR("errors", "The saved state is damaged, or belongs to another set-up."));
    }
}

void Reader::fill(std::span<std::byte> target) {
    require(target.size() <= rest_.size());
    std::copy_n(rest_.data(), target.size(), target.data());
    rest_ = rest_.subspan(target.size());
}

std::uint64_t Reader::readLength() {
    std::uint64_t length = 0;
    read(length);
    require(length <= rest_.size());
    return length;
}

void Reader::read(bool& flag) {
    std::uint8_t byte = 0;
    read(byte);
    require(byte <= 1);
    flag = byte == 1;
}

void Reader::read(std::string& text) {
    text.resize(readLength());
    fill(std::as_writable_bytes(std::span(text)));
}

} // namespace simcore
