// A stream of bits kept as letters that are safe in a link, six to a letter, the most significant first. A number takes
// fewer bits the smaller it is, by the exponential Golomb code. Private to tracks.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/base64.hpp"

namespace tracks {

inline constexpr unsigned bits_a_letter = 6;

class BitWriter {
public:
    void fixed(std::uint32_t value, unsigned bits) {
        while (bits-- > 0) {
            if (count_++ % bits_a_letter == 0) {
                digits_ += '\0';
            }
            digits_.back() = static_cast<char>(
                digits_.back() | (value >> bits & 1U) << (bits_a_letter - 1 - (count_ - 1) % bits_a_letter));
        }
    }

    /// Anything below 2 to the power `usual_bits` takes one bit more than that.
    void number(std::uint32_t value, unsigned usual_bits) {
        const std::uint32_t offset = value + (1U << usual_bits);
        const auto width = static_cast<unsigned>(std::bit_width(offset));
        fixed(0, width - 1 - usual_bits);
        fixed(offset, width);
    }

    std::string letters() const {
        std::string text = digits_;
        for (char& digit : text) {
            digit = core::base64url[static_cast<unsigned char>(digit)];
        }
        return text;
    }

private:
    std::string digits_;
    std::size_t count_ = 0;
};

/// Past the end, or at a number that is too large, it has `failed` and gives only 0.
class BitReader {
public:
    explicit BitReader(std::string_view letters) : letters_(letters) {}

    std::uint32_t fixed(unsigned bits) {
        std::uint32_t value = 0;
        for (; bits > 0 && !failed_; --bits, ++count_) {
            const std::size_t place = count_ / bits_a_letter;
            const std::size_t digit =
                place < letters_.size() ? core::base64url.find(letters_[place]) : std::string_view::npos;
            failed_ = digit == std::string_view::npos;
            value = value << 1U | (digit >> (bits_a_letter - 1 - count_ % bits_a_letter) & 1U);
        }
        return failed_ ? 0 : value;
    }

    std::uint32_t number(unsigned usual_bits, std::uint32_t most) {
        constexpr unsigned widest = 24;
        unsigned width = usual_bits;
        while (fixed(1) == 0 && !failed_) {
            failed_ = ++width > widest;
        }
        const std::uint32_t value = failed_ ? 0 : (1U << width | fixed(width)) - (1U << usual_bits);
        failed_ = failed_ || value > most;
        return failed_ ? 0 : value;
    }

    bool failed() const { return failed_; }
    /// Those that it has begun.
    std::size_t letters_read() const { return (count_ + bits_a_letter - 1) / bits_a_letter; }

private:
    std::string_view letters_;
    std::size_t count_ = 0;
    bool failed_ = false;
};

}  // namespace tracks
