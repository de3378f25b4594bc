#include "present/runner/camera/boss_shots.hpp"

namespace present {
namespace {

/// Behind Hoppy and near the follow camera, so that the brief return has little left to do.
constexpr Framing over_hoppy{21, 3.6f, 0, 58, 0.8f};

/// Where a boss's entrance opens, and where the camera comes to rest under its title.
struct Portrait {
    Framing opening;
    Framing close;
};

Portrait portrait_of(std::string_view entrance) {
    // It stares straight into the camera, which rises to meet its eye.
    if (entrance == "face_on") {
        return {{11, 1.5f, 0, 70, 3}, {7.2f, 3.7f, 0, 52, 3.35f}};
    }
    // It is circled, to the side from which jaws show their length.
    if (entrance == "circling") {
        return {{11, 1.8f, 18, 70, 3.4f}, {7.4f, 3.2f, -28, 52, 3.45f}};
    }
    // It towers over a camera that sinks to the deck.
    if (entrance == "from_below") {
        return {{11, 2, -10, 70, 3}, {7, 0.5f, 16, 52, 3.5f}};
    }
    return {{11, 1.5f, -10, 70, 3}, {7.6f, 2.2f, 12, 52, 3.3f}};
}

CameraMove entrance_move(runner::CinematicMode mode, std::string_view entrance) {
    const PoseHold hold = pose_hold(mode);
    const auto [opening, close] = portrait_of(entrance);
    if (mode == runner::CinematicMode::intro_short) {
        // It has little time to get back in, so it goes only part of the way.
        const Framing nearer = mix_framings({15, 3.2f, 0, 42, 3}, close, 0.4f);
        return {0.16f, hold.until, {{0, {18, 2.6f, 0, 62, 2.6f}}, {hold.from, nearer}}};
    }
    return {0.12f, 0.94f, {{0.08f, opening}, {hold.from, close}, {hold.until, close}, {0.9f, over_hoppy}}};
}

CameraMove defeat_move(float returns) {
    const Framing left{8.5f, 3, -12, 50, 3.6f};
    const Framing right{8, 3.2f, 12, 50, 3.6f};
    return {0.1f, returns, {{0.1f, left}, {0.6f, right}, {returns, over_hoppy}}};
}

}  // namespace

CameraShot boss_shot(float progress, runner::CinematicMode mode, const runner::Look& look) {
    switch (mode) {
        case runner::CinematicMode::intro_full:
        case runner::CinematicMode::intro_short: return shot_at(entrance_move(mode, look.entrance), progress);
        case runner::CinematicMode::defeat_full: return shot_at(defeat_move(0.91f), progress);
        case runner::CinematicMode::defeat_short: return shot_at(defeat_move(0.85f), progress);
        case runner::CinematicMode::none: break;
    }
    return {};
}

}  // namespace present
