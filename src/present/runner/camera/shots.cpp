#include "present/runner/camera/shots.hpp"

#include "engine/core/blend.hpp"

namespace present {

Framing framing_at(const std::vector<ShotKey>& keys, float progress) {
    std::size_t next = 1;
    while (next + 1 < keys.size() && keys[next].progress < progress) {
        ++next;
    }
    const ShotKey& from = keys[next - 1];
    const ShotKey& to = keys[next];
    return mix_framings(from.framing, to.framing, core::smoothstep(core::ramp(progress, from.progress, to.progress)));
}

CameraShot shot_at(const CameraMove& move, float progress) {
    const float in = progress > 0 ? core::smoothstep(core::ramp(progress, 0.0f, move.cut)) : 0;
    const float out = 1 - core::smoothstep(core::ramp(progress, move.returns, 1.0f));
    return {in * out, framing_at(move.keys, progress)};
}

Framing mix_framings(const Framing& from, const Framing& to, float share) {
    const auto mixed = [&](float Framing::* field) { return core::mix(from.*field, to.*field, share); };
    return {mixed(&Framing::distance), mixed(&Framing::height), mixed(&Framing::orbit), mixed(&Framing::fov),
            mixed(&Framing::look_bias)};
}

CameraShot skipped_intro_shot(const Framing& from, float progress) {
    const float share = core::smoothstep(progress);
    Framing framing = mix_framings(from, {}, share);
    // It backs off only once it is round, which keeps it inside the walls.
    framing.distance = core::mix(from.distance, Framing{}.distance, share * share * share * share);
    // Upright, the follow camera is somewhere else, so the last of the way is a blend.
    return {1 - core::smoothstep(core::ramp(progress, 0.7f, 1.0f)), framing};
}

CameraShot run_intro_shot(float progress, runner::IntroMode mode) {
    // The swing round Hoppy stays close, since the corridor is too narrow for a wider one. Each aim is low enough to
    // keep Hoppy's feet above the letterbox.
    static const CameraMove full{0,
                                 0.93f,
                                 {{0, {3.3f, 0.6f, 178, 48, 1}},
                                  {0.46f, {4.2f, 1.1f, 158, 48, 1.25f}},
                                  {0.76f, {4, 2, 8, 52, 1.25f}},
                                  {0.93f, {}}}};
    static const CameraMove brief{0, 0.81f, {{0, {3.6f, 1, 50, 52, 1.05f}}, {0.81f, {}}}};
    if (mode == runner::IntroMode::none) {
        return {};
    }
    return shot_at(mode == runner::IntroMode::full ? full : brief, progress);
}

CameraShot catch_shot(float progress) {
    static const std::vector<ShotKey> keys{{0, {.look_bias = 1.1f}},
                                           {0.2f, {3.9f, 2.9f, 50, 58, 0.8f}},
                                           {0.62f, {3.9f, 1.3f, 140, 52, 0.95f}},
                                           {1, {4.5f, 1.1f, 146, 48, 0.95f}}};
    return {core::smoothstep(progress / 0.15f), framing_at(keys, progress)};
}

CameraShot brief_catch_shot(float progress) {
    static const std::vector<ShotKey> keys{{0, {.look_bias = 1.1f}}, {1, {4.3f, 2.6f, 58, 56, 0.85f}}};
    return {core::smoothstep(progress / 0.5f), framing_at(keys, progress)};
}

CameraShot release_shot(float progress) {
    static const std::vector<ShotKey> keys{{0, {7, 3, 0, 44, 1.6f}},
                                           {0.25f, {5, 1.2f, 12, 50, 1.5f}},
                                           {0.62f, {4.6f, 0.7f, 125, 54, 1.25f}},
                                           {1, {5.2f, 1.1f, 164, 48, 1.2f}}};
    return {core::smoothstep(progress / 0.2f), framing_at(keys, progress)};
}

gfx::Camera zoomed(gfx::Camera camera, float share) {
    camera.fov = glm::degrees(2 * std::atan(share * std::tan(glm::radians(camera.fov) / 2)));
    return camera;
}

gfx::Camera camera_for(const Framing& framing, gfx::vec3 subject) {
    const gfx::vec2 out = framing.distance * gfx::around(glm::radians(framing.orbit));
    return {subject + gfx::vec3(out.y, framing.height, out.x), subject + gfx::vec3(0, framing.look_bias, 0),
            framing.fov};
}

}  // namespace present
