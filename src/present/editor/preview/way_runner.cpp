#include "present/editor/preview/way_runner.hpp"

#include "sim/runner/tracks/track_limits.hpp"

namespace present {
namespace {

/// Between the way's ticks, with the rates that Hoppy's pose is taken from.
HoppyMotion motion_on_the_way(const StillTrack& still, std::span<const referee::WayPoint> way) {
    const auto tick = static_cast<std::size_t>(std::max(still.cursor(), 0.0));
    const float z = still.cursor_z();
    const runner::Footing footing = still.playhead().run.track().footing_at(z);
    const runner::Player resting = runner::Player::standing_on(still.rules().tuning, footing, runner::middle_lane);
    HoppyMotion motion{.footing = {.position = {0, resting.y(), z}}, .carriage = carriage_of(*footing.handling)};
    if (tick < way.size()) {
        const referee::WayPoint& now = way[tick];
        const referee::WayPoint& next = way[std::min(tick + 1, way.size() - 1)];
        const auto share = static_cast<float>(still.cursor() - std::floor(still.cursor()));
        motion.footing.position = {core::mix(now.x, next.x, share), core::mix(now.y, next.y, share), z};
        motion.rise = (next.y - now.y) * core::ticks_per_second;
        motion.lean = glm::sign(next.x - now.x);
        motion.rolling = now.rolling;
    }
    constexpr float touching = 0.12f;
    gfx::vec3& feet = motion.footing.position;
    motion.footing.ground = Ground(still.playhead(), feet.x, z);
    const float surface = motion.footing.ground.at(z).height;
    motion.footing.airborne = feet.y > surface + touching;
    feet.y = motion.footing.airborne ? feet.y : surface;
    return motion;
}

}  // namespace

void WayRunner::update(const StillTrack& still, std::span<const referee::WayPoint> way, float seconds) {
    constexpr float fastest_run = 1.3f * runner::max_track_speed;
    constexpr float fastest_step_back = 1;
    constexpr float least_curl = 0.08f;
    HoppyMotion motion = motion_on_the_way(still, way);
    const gfx::vec3 feet = motion.footing.position;
    const double distance = still.cursor() * still.layout().stride();
    const auto moved = static_cast<float>(distance - std::exchange(distance_, distance));
    if (feet_ && seconds > 0) {
        // An edit can move the way from under Hoppy, who is then whisked to the new one.
        const bool displaced = std::abs(feet.x - feet_->x) + std::abs(feet.y - feet_->y) > 0.2f + 2 * std::abs(moved);
        const float speed = moved / seconds;
        const bool whisked = displaced || speed > fastest_run || speed < -fastest_step_back;
        curled_for_ = whisked ? least_curl : curled_for_ - seconds;
        motion.footing.carried = whisked;
        motion.footing.speed = whisked ? 0 : std::max(speed, 0.0f);
    }
    motion.footing.scrolled = still.playhead().scrolled();
    motion.rolling = motion.rolling || curled_for_ > 0;
    feet_ = feet;
    hoppy_.update(motion, seconds);
}

void WayRunner::draw(gfx::DrawList& list) const {
    constexpr gfx::vec3 box{0.7, 1.6, 0.7};
    if (feet_ && graybox_) {
        boxes_.draw(list, *feet_ + gfx::vec3(0, box.y / 2, 0), box, art::paper, "Hoppy");
    } else if (feet_) {
        hoppy_.draw(list, false);
    }
}

}  // namespace present
