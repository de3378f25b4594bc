#include "present/runner/cast/move_particles.hpp"

#include <utility>

namespace present {
namespace {

constexpr gfx::Color rail_spark = gfx::rgb(0xffd070);
constexpr gfx::Color stardust = gfx::rgb(0xcfe4ff);
constexpr gfx::Color blink_light = gfx::rgb(0xb0fff0);

}  // namespace

void MoveParticles::answer(runner::Action action) {
    using enum runner::Action;
    const gfx::vec3 feet = playhead_->hero();
    const gfx::vec3 waist = feet + gfx::vec3(0, 0.5, 0);
    const bool sideways = action == lane_left || action == lane_right;
    if (action == air_jump) {
        // A ring in the air is what Hoppy pushes off from.
        particles_.ripple(feet, art::paper, 2.4f);
        particles_.burst({feet, art::paper, 10, 3, {0.3, 0, 0.3}, 0.11f});
    } else if (action == wrap) {
        for (const runner::Run* run : {&playhead_->before, &playhead_->run}) {
            particles_.burst({{run->player().x(), feet.y + 0.8f, 0}, blink_light, 9, 2, {0.1, 0.8, 0.1}, 0.12f});
        }
    } else if (action == rise || action == sink) {
        particles_.burst({waist + gfx::vec3(0, 0, 0.6), art::ember, 8, 2.5f, {0.2, 0.1, 0.2}, 0.12f});
    } else if (carriage_ == Carriage::on_a_board && (sideways || action == land || action == jump)) {
        particles_.burst({feet, rail_spark, 14, 4, {0.1, 0, 0.5}, 0.1f});
    } else if (carriage_ == Carriage::on_a_spring && sideways) {
        particles_.burst({waist, art::lilac, 10, 3, {0.2, 0.3, 0.1}, 0.12f});
    } else if (carriage_ == Carriage::floating && (action == jump || action == land)) {
        particles_.ripple(feet + gfx::vec3(0, 0.1, 0), stardust, 2.6f);
    }
}

void MoveParticles::update(const HoppyMotion& motion, float seconds) {
    constexpr float trail_interval = 0.03f;
    particles_.update(seconds, playhead_->speed());
    if (std::exchange(carriage_, motion.carriage) != motion.carriage) {
        particles_.burst(
            {motion.footing.position + gfx::vec3(0, 0.4, 0), art::paper, 14, 3.5f, gfx::vec3(0.3f), 0.12f});
    }
    since_trail_ += seconds;
    if (since_trail_ >= trail_interval) {
        since_trail_ = std::fmod(since_trail_, trail_interval);
        trail(motion);
    }
}

void MoveParticles::trail(const HoppyMotion& motion) {
    const gfx::vec3 feet = motion.footing.position;
    if (motion.face_passed) {
        particles_.burst({feet + gfx::vec3(0, 0.2, *motion.face_passed), rail_spark, 3, 2.5f, {0.3, 0, 0}, 0.1f});
    } else if (carriage_ == Carriage::on_a_board && !motion.footing.airborne) {
        for (const float side : {-1.0f, 1.0f}) {
            particles_.add({.position = feet + gfx::vec3(0.1f * side, 0.04, 0.3f + 0.2f * jitter()),
                            .velocity = {side * (2.6f + 1.6f * jitter()), 2.4f + 1.4f * jitter(), 0.5},
                            .color = rail_spark,
                            .size = 0.09f,
                            .life = 0.24f});
        }
    } else if (carriage_ == Carriage::floating && motion.footing.airborne) {
        particles_.add({.kind = Particle::Kind::star,
                        .position = feet + gfx::vec3(0.6f * jitter(), 0.4f + 0.4f * jitter(), 0.3),
                        .velocity = {jitter(), -1, 5},
                        .color = stardust,
                        .size = 0.07f,
                        .life = 0.4f});
    } else if (carriage_ == Carriage::flying) {
        particles_.add({.position = feet + gfx::vec3(0.2f * jitter(), 0.6, 0.9),
                        .velocity = {0.6f * jitter(), 0.6f * jitter(), 3},
                        .color = art::ember,
                        .size = 0.1f,
                        .life = 0.16f});
    }
}

}  // namespace present
