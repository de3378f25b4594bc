#include "present/art/hazards/hazard_model.hpp"

#include <algorithm>
#include <map>

#include "present/art/hazards/makers.hpp"

namespace art {

Transform MovingPart::place_at(float seconds) const {
    const float wave = std::sin(motion.rate * seconds + motion.phase);
    const vec3 turned = motion.swing * wave + motion.spin * seconds;
    return rest.moved(motion.slide * wave)
        .yawed(turned.y)
        .pitched(turned.x)
        .rolled(turned.z)
        .scaled(1.0f - motion.squash * (wave + 1) / 2.0f);
}

Mesh single(const gfx::Shape& shape, Paint paint) {
    return MeshBuilder().add(shape, paint).build();
}

std::vector<Caption> captions_between_lanes(const Hitbox& box, const char* left, const char* right) {
    const float size = std::min(0.31f, box.height() * 0.75f);
    const Transform middle = at({0, box.bottom + box.height() * 0.38f, box.front() + 0.02f});
    return {{left, middle.moved({-box.width / 6, 0, 0}), size}, {right, middle.moved({box.width / 6, 0, 0}), size}};
}

std::vector<float> columns(const Hitbox& box, int count) {
    std::vector<float> middles(count);
    for (int index = 0; index < count; ++index) {
        middles[index] = box.width * (gfx::share(2 * index + 1, 2 * count) - 0.5f);
    }
    return middles;
}

std::vector<float> lane_columns(const Hitbox& box) {
    constexpr float usual_lane = 2;
    return columns(box, std::max(1, static_cast<int>(std::lround(box.width / usual_lane))));
}

std::vector<SignPlace> lane_signs(const Hitbox& box) {
    const float size = std::min(box.height() * 0.52f, 0.42f);
    std::vector<SignPlace> signs;
    for (const float x : lane_columns(box)) {
        signs.push_back({{x, box.middle(), box.front() + 0.02f}, size});
    }
    return signs;
}

std::optional<HazardModel> hazard_model(std::string_view kind, std::string_view variant, const Hitbox& box,
                                        Color color) {
    using Makers = std::map<std::string_view, HazardModel (*)(const Hitbox&, Color)>;
    static const Makers hazards{
        {"pr_backlog_low", stacked_pull_requests},
        {"pr_backlog_high", hanging_pull_requests},
        {"merge_conflict", merge_conflict},
        {"comment_flood", comment_flood},
        {"bug_swarm", bug_swarm},
        {"deprecated_pit", deprecated_pit},
        {"laser_grid", laser_grid},
        {"build_shockwave", build_shockwave},
    };
    static const Makers projectiles{
        {"orb", spiked_orb},        {"low", spiked_roller},     {"high", flying_blade}, {"wide", plough},
        {"scatter", shard_cluster}, {"force_push", force_push}, {"sweep", saw_disc},    {"slab", legacy_slab},
        {"quake", quake_ridge},     {"debris", rubble},
    };
    const bool fired = kind == "projectile";
    const Makers& makers = fired ? projectiles : hazards;
    const auto maker = makers.find(fired ? variant : kind);
    return maker == makers.end() ? std::nullopt : std::optional(maker->second(box, color));
}

}  // namespace art
