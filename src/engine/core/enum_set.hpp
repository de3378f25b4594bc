// A set of the values of one enum, which must have no more than 64.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace core {

template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values) {
            add(value);
        }
    }

    constexpr void add(Enum value) { bits_ |= bit(value); }
    constexpr void add_all(EnumSet others) { bits_ |= others.bits_; }

    constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool operator==(const EnumSet&) const = default;

private:
    static constexpr std::uint64_t bit(Enum value) { return std::uint64_t{1} << static_cast<unsigned>(value); }

    std::uint64_t bits_ = 0;
};

}  // namespace core
