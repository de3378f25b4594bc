#include "art/hazards/hazard_model.hpp"

#include <algorithm>
#include <map>

#include "art/hazards/makers.hpp"

namespace art {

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
