// The letters in which links carry data, and how to find them again after mail or chat has had them.
#pragma once

#include <string>
#include <string_view>

namespace core {

inline constexpr std::string_view base64url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Without the breaks, indents and quotation marks that mail puts in a long line.
inline std::string unwrapped(std::string_view text) {
    std::string joined(text);
    std::erase_if(joined, [](char letter) { return std::string_view("\r\n\t >=").find(letter) != std::string::npos; });
    return joined;
}

}  // namespace core
