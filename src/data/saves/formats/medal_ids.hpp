// How a track's medal is written in the career's `met`, where two copies' medals merge like all else. Private to saves.
#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "data/saves/career.hpp"
#include "sim/referee/tracks/judgement.hpp"

namespace saves {

inline constexpr std::string_view medal_prefix = "medal/";

/// As "medal/DIGEST/3", so that a track's medals sort from the least up.
inline std::string medal_id(std::uint64_t digest, referee::Medal medal) {
    return fmt::format("{}{:016x}/{}", medal_prefix, digest, static_cast<int>(medal));
}

inline std::size_t medals_in(const Career& career) {
    return std::ranges::count_if(career.met, [](const std::string& id) { return id.starts_with(medal_prefix); });
}

/// Leaves one id for each track, since a file may hold only so many.
inline void drop_lesser_medals(Career& career) {
    auto lesser = career.met.lower_bound(std::string(medal_prefix));
    while (lesser != career.met.end() && lesser->starts_with(medal_prefix)) {
        const auto next = std::next(lesser);
        const bool same_track = next != career.met.end() && next->size() == lesser->size() &&
                                next->starts_with(lesser->substr(0, lesser->size() - 1));
        lesser = same_track ? career.met.erase(lesser) : next;
    }
}

}  // namespace saves
