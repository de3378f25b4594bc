#include "present/sound/clean_streak.hpp"

#include <algorithm>
#include <array>

#include "engine/audio/score/score.hpp"

namespace present {
namespace {

constexpr std::array<int, audio::top_layer> dodges_for_layer{2, 8, 15};
constexpr float same_row_seconds = 0.15f;

}  // namespace

bool CleanStreak::dodge() {
    if (since_dodge_ < same_row_seconds) {
        return false;
    }
    since_dodge_ = 0;
    ++dodges_;
    return true;
}

int CleanStreak::layers() const {
    return static_cast<int>(std::ranges::count_if(dodges_for_layer, [this](int needed) { return dodges_ >= needed; }));
}

int CleanStreak::chord_step() const {
    constexpr int run_length = 4;
    constexpr int highest_start = 3;
    const int earlier = std::max(dodges_ - 1, 0);
    return earlier % run_length + std::min(earlier / run_length, highest_start);
}

}  // namespace present
