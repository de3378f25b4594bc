#include "scenes/runner/world/corridor_view.hpp"

#include <utility>

#include "core/blend.hpp"

namespace scenes {
namespace {

constexpr float entry_bulkhead_z = 24;
constexpr float far_bulkhead_z = -98;
constexpr float repaint_seconds = 1.2f;

}  // namespace

gfx::Color stage_accent(std::string_view boss_kind) {
    if (boss_kind == "merge_conflict_hydra") {
        return art::lilac;
    }
    return boss_kind == "legacy_monolith" ? art::ember : art::passing;
}

CorridorView::CorridorView(float lane_width, gfx::Color accent)
    : lane_width_(lane_width), look_(build_look(accent)), last_look_(look_) {}

CorridorView::Look CorridorView::build_look(gfx::Color accent) const {
    using enum art::Dressing;
    constexpr std::array<std::pair<art::Dressing, art::Dressing>, 5> walls{
        {{racks, diff}, {window, window}, {diff, racks}, {racks, window}, {window, diff}}};
    Look look{.accent = accent, .bulkhead = art::bulkhead(accent)};
    for (const auto& [left, right] : walls) {
        const auto seed = static_cast<unsigned>(look.sections.size());
        look.sections.push_back(art::corridor_section(left, right, accent, lane_width_, seed));
    }
    return look;
}

void CorridorView::set_accent(gfx::Color accent) {
    if (accent != look_.accent) {
        last_look_ = std::exchange(look_, build_look(accent));
        since_change_ = 0;
    }
}

void CorridorView::update(double scrolled, float seconds) {
    scrolled_ = scrolled;
    since_change_ += seconds;
}

void CorridorView::draw(gfx::DrawList& list) const {
    const float repainted = core::smoothstep(since_change_ / repaint_seconds);
    const gfx::Color accent = glm::mix(last_look_.accent, look_.accent, repainted);
    list.atmosphere = art::corridor_atmosphere(accent);

    const gfx::vec3 gaze = glm::normalize(list.camera.target - list.camera.position);
    // The key light stays over the camera's shoulder, so that faces are lit in reverse shots too.
    list.atmosphere.key_direction.z *= -gaze.z;
    list.atmosphere.key_direction.x -= 0.5f * gaze.x;

    // What lies well behind the camera is left out.
    const float nearest = gaze.z < -0.9f ? list.camera.position.z : entry_bulkhead_z;
    const float farthest = gaze.z > 0.5f ? list.camera.position.z - art::corridor_length : far_bulkhead_z;

    // Sections are numbered along the whole run, and only their small offsets from Hoppy become floats.
    auto number = static_cast<std::int64_t>(std::floor((scrolled_ - nearest) / art::corridor_length));
    const auto kinds = std::ssize(look_.sections);
    for (;; ++number) {
        const auto z = static_cast<float>(scrolled_ - static_cast<double>(number) * art::corridor_length);
        if (z < farthest) {
            break;
        }
        const bool fresh = z < core::mix(far_bulkhead_z, entry_bulkhead_z + art::corridor_length, repainted);
        list.add((fresh ? look_ : last_look_).sections[(number % kinds + kinds) % kinds], gfx::at({0, 0, z}));
    }
    list.add(look_.bulkhead, gfx::at({0, 0, far_bulkhead_z}));
    list.add(look_.bulkhead, gfx::at({0, 0, entry_bulkhead_z}).yawed(gfx::pi));
    list.glow({0, 4.6, -80}, {5.5, 4.6}, gfx::faded(glm::mix(accent, gfx::rgb(0xa8b0ff), 0.7f), 0.9f));
}

}  // namespace scenes
