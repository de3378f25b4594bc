// A 64-bit FNV-1a digest of values, never of their memory, so that padding and byte order cannot change it.
// It detects two runs drifting apart; it is no defence against forgery.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace core {

class Hasher {
public:
    /// Takes integers, enums, doubles and text.
    template <class... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }

    std::uint64_t digest() const { return digest_; }

private:
    template <class Value>
    void add_one(const Value& value) {
        if constexpr (std::is_same_v<Value, double>) {
            add_word(std::bit_cast<std::uint64_t>(value));
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            const std::string_view text = value;
            add_word(text.size());
            for (const char letter : text) {
                add_byte(static_cast<std::uint8_t>(letter));
            }
        } else {
            static_assert(std::is_integral_v<Value> || std::is_enum_v<Value>);
            add_word(static_cast<std::uint64_t>(value));
        }
    }

    void add_word(std::uint64_t word) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            add_byte(static_cast<std::uint8_t>(word >> shift));
        }
    }

    void add_byte(std::uint8_t byte) { digest_ = (digest_ ^ byte) * 0x100000001b3ULL; }

    std::uint64_t digest_ = 0xcbf29ce484222325ULL;
};

}  // namespace core
