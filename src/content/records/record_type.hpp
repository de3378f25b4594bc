// The sorts of record. Each has a schema of the same name in content/schemas, which the build embeds.
#pragma once

#include <cstdint>
#include <string_view>

#include "runner/vocabulary.hpp"

namespace content {

/// A record refers only to types before its own, or to its own.
enum class RecordType : std::uint8_t { hazard, power_up, chunk, tool, attack, boss };

constexpr auto spellings(RecordType /*type*/) {
    return runner::words("hazard", "power_up", "chunk", "tool", "attack", "boss");
}

std::string_view hazard_schema();
std::string_view power_up_schema();
std::string_view chunk_schema();
std::string_view tool_schema();
std::string_view attack_schema();
std::string_view boss_schema();

}  // namespace content
