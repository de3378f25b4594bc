#include "present/runner/camera/boss_shots.hpp"

namespace present {
namespace {

/// Behind Hoppy, where the camera is in a fight, so that the brief return has little left to do.
constexpr Framing over_hoppy{25, 3.5f, 0, 32.5f, 1.42f};

/// Where a boss's entrance opens, and where the camera comes to rest under its title.
struct Portrait {
    Framing opening;
    Framing close;
};

Portrait portrait_of(std::string_view entrance) {
    // It stares straight into the camera, which rises to meet its eye.
    if (entrance == "face_on") {
        return {{11, 1.5f, 0, 70, 3}, {7.5f, 3.7f, 0, 52, 3.3f}};
    }
    // It is circled, to the side from which jaws show their length.
    if (entrance == "circling") {
        return {{11, 1.8f, 18, 70, 3.4f}, {8, 3.2f, -26, 52, 3.35f}};
    }
    // It towers over a camera that sinks to the deck.
    if (entrance == "from_below") {
        return {{11, 2, -10, 70, 3}, {7.8f, 0.5f, 16, 52, 3.35f}};
    }
    return {{11, 1.5f, -10, 70, 3}, {8.2f, 2.4f, 12, 52, 3.3f}};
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

/// Where the camera is as a boss is struck down, as it comes apart, and as what is left of it is read from the front.
struct Downfall {
    Framing struck;
    Framing failing;
    Framing remains;
};

Downfall downfall_of(std::string_view defeat) {
    // It is close on the face, and backs away until the whole is seen.
    if (defeat == "pulling_back") {
        return {{8.5f, 3.8f, 0, 30, 3.85f}, {8.3f, 3.8f, 0, 36, 3.85f}, {9.5f, 3.6f, 0, 48, 4.15f}};
    }
    // It passes along the front from above, and settles square on.
    if (defeat == "sweeping") {
        return {{8.8f, 5.4f, 27, 44, 3.9f}, {8.5f, 4.4f, -24, 46, 3.7f}, {8.5f, 3.8f, -4, 46, 3.95f}};
    }
    // It cowers on the deck, and rises to look the wreck in the face.
    if (defeat == "rising") {
        return {{8.5f, 0.6f, -22, 46, 3.7f}, {8.5f, 1.3f, -14, 46, 3.7f}, {8.5f, 4.4f, 8, 45, 3.9f}};
    }
    return {{8.8f, 2.8f, -16, 50, 3.7f}, {8.6f, 3, -6, 50, 3.8f}, {8.5f, 3.2f, 12, 50, 3.9f}};
}

CameraMove defeat_move(std::string_view defeat, float returns) {
    constexpr float cut = 0.13f;
    const auto [struck, failing, remains] = downfall_of(defeat);
    return {cut, returns, {{cut, struck}, {0.32f, failing}, {0.52f, remains}, {0.64f, remains}, {returns, over_hoppy}}};
}

}  // namespace

CameraShot boss_shot(float progress, runner::CinematicMode mode, const runner::Look& look) {
    switch (mode) {
        case runner::CinematicMode::intro_full:
        case runner::CinematicMode::intro_short: return shot_at(entrance_move(mode, look.entrance), progress);
        case runner::CinematicMode::defeat_full: return shot_at(defeat_move(look.defeat, 0.91f), progress);
        case runner::CinematicMode::defeat_short: return shot_at(defeat_move(look.defeat, 0.85f), progress);
        case runner::CinematicMode::none: break;
    }
    return {};
}

}  // namespace present
