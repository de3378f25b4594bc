#include "data/replays/player_name.hpp"

#include "engine/unicode/plain_line.hpp"

namespace replays {

std::string sanitise_name(std::string_view typed) {
    const std::string name = unicode::plain_line(typed, max_name_length);
    return name.empty() ? std::string(default_name) : name;
}

}  // namespace replays
