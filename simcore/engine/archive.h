#pragma once

#include <simcore/text.h>

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

// A state lists its fields once, in a static function fields(self, visit). Saving,
// loading and hashing all follow that list, so they never see a struct's padding.
namespace simcore {

static_assert(std::endian::native == std::endian::little, "Saved states are little-endian.");

template <class T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T>;

class Writer {
public:
    Writer() = default;
    /// Writes into the memory of a buffer whose contents are no longer needed.
    explicit Writer(std::vector<std::byte> buffer) : bytes_(std::move(buffer)) { bytes_.clear(); }

    template <class... Fields> void operator()(const Fields&... fields) { (write(fields), ...); }

    [[nodiscard]] std::vector<std::byte> take() { return std::move(bytes_); }
    [[nodiscard]] std::uint64_t hash() const;

    /// Bytes as they are, without their number.
    void append(std::span<const std::byte> bytes) {
        bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
    }

private:
    template <class T> void write(const T& field) {
        if constexpr (Plain<T>) {
            append(std::as_bytes(std::span(&field, 1)));
        } else {
            T::fields(field, *this);
        }
    }

    template <class T> void write(const std::vector<T>& list) {
        write(std::uint64_t{list.size()});
        if constexpr (Plain<T>) {
            append(std::as_bytes(std::span(list)));
        } else {
            for (const T& item : list) {
                write(item);
            }
        }
    }

    void write(const std::string& text) {
        write(std::uint64_t{text.size()});
        append(std::as_bytes(std::span(text)));
    }

    template <class... Ts> void write(const std::variant<Ts...>& either) {
        std::visit([this](const auto& field) { this->write(field); }, either);
    }

    std::vector<std::byte> bytes_;
};

/// Reads into a state of the same set-up: lists keep their length, variants their type.
class Reader {
public:
    /// Bytes from a file could hold anything, so numbers that no ordinary run reaches are refused.
    Reader(std::span<const std::byte> bytes, bool fromFile) : rest_(bytes), fromFile_(fromFile) {}

    template <class... Fields> void operator()(Fields&... fields) { (read(fields), ...); }

    [[nodiscard]] bool isFromFile() const { return fromFile_; }
    void expectEnd() const { require(rest_.empty()); }
    static void require(bool condition);
    /// Reads what Writer::append wrote.
    void fill(std::span<std::byte> target);

private:
    std::uint64_t readLength();

    template <class T> void read(T& field) {
        if constexpr (Plain<T>) {
            const T before = field;
            fill(std::as_writable_bytes(std::span(&field, 1)));
            require(!fromFile_ || isOrdinary(field, before));
        } else {
            T::fields(field, *this);
        }
    }

    template <class T> void read(std::vector<T>& list) {
        require(readLength() == list.size());
        if (Plain<T> && (!fromFile_ || sizeof(T) == 1)) {
            fill(std::as_writable_bytes(std::span(list)));
        } else {
            for (T& item : list) {
                read(item);
            }
        }
    }

    /// NaN stands for "no value yet", so only a field that starts as NaN may be one.
    template <class T> static bool isOrdinary(T value, T atStart) {
        if constexpr (std::is_floating_point_v<T>) {
            return std::abs(value) < 1e9 || (std::isnan(value) && std::isnan(atStart));
        } else {
            return std::abs(static_cast<double>(value)) < 1e9;
        }
    }
    void read(bool& flag);
    void read(std::string& text);

    template <class... Ts> void read(std::variant<Ts...>& either) {
        std::visit([this](auto& field) { this->read(field); }, either);
    }

    std::span<const std::byte> rest_;
    bool fromFile_;
};

template <class... Fields> std::uint64_t hashOf(const Fields&... fields) {
    Writer writer; // NOLINT(misc-const-correctness): the check misses a call in a template.
    writer(fields...);
    return writer.hash();
}

} // namespace simcore
