#include "present/sound/clean_streak.hpp"

#include <algorithm>
#include <array>

#include "engine/audio/score/score.hpp"

namespace present {
namespace {

constexpr std::array<int, audio::top_layer> dodges_for_layer{3, 8, 15};
/// Hazards are few at the start of a run, so this long without a hit also earns the melody.
constexpr float longest_wait_for_melody = 8;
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

void CleanStreak::update(float seconds) {
    age_ += seconds;
    since_dodge_ += seconds;
}

int CleanStreak::layers() const {
    const auto earned = std::ranges::count_if(dodges_for_layer, [this](int needed) { return dodges_ >= needed; });
    return std::max(static_cast<int>(earned), age_ >= longest_wait_for_melody ? 1 : 0);
}

int CleanStreak::chord_step() const {
    constexpr int run_length = 4;
    constexpr int highest_start = 3;
    const int earlier = std::max(dodges_ - 1, 0);
    return earlier % run_length + std::min(earlier / run_length, highest_start);
}

}  // namespace present
