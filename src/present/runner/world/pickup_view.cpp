#include "present/runner/world/pickup_view.hpp"

#include "engine/core/blend.hpp"
#include "present/common/looks.hpp"
#include "present/runner/ship/surface.hpp"

namespace present {

std::string_view display_name(const runner::Catalog& catalog, runner::PowerUp kind) {
    const auto found = std::ranges::find(catalog.power_ups, kind, &runner::PowerUpDef::kind);
    return found == catalog.power_ups.end() ? core::name_of(kind) : found->name;
}

PickupView::PickupView(const runner::Catalog& catalog, bool graybox) {
    if (graybox) {
        return;
    }
    // Power-ups are round, and tools are diamonds.
    for (const runner::PowerUpDef& power_up : catalog.power_ups) {
        tokens_[&power_up.look] = art::token(emblem_of(power_up.look), 12);
    }
    for (const runner::ToolDef& tool : catalog.tools) {
        tokens_[&tool.look] = art::token(emblem_of(tool.look), 4);
    }
}

void PickupView::draw(gfx::DrawList& list, const Playhead& playhead, float time) const {
    for (const runner::Pickup& pickup : playhead.run.track().pickups) {
        draw_one(list, playhead, pickup, time + static_cast<float>(pickup.id % 16));
    }
}

void PickupView::draw_one(gfx::DrawList& list, const Playhead& playhead, const runner::Pickup& pickup,
                          float time) const {
    constexpr float token_radius = 0.52f;
    const runner::Run& run = playhead.run;
    const runner::Catalog& catalog = run.rules().catalog;
    const gfx::vec3 centre = playhead.place_of(pickup);
    // It grows with distance, to be told from afar, and is its true size long before it is reached.
    const float swollen = 1 + 0.45f * core::ramp(-centre.z, 22.0f, 60.0f);
    const float size = swollen * (1 - core::ramp(centre.z, 0.6f, 2.4f)) *
                       (1 - core::ramp(playhead.seconds_since_caught(), 0.35f, 0.8f));
    if (size <= 0) {
        return;
    }
    const runner::Look& look =
        pickup.is_tool() ? catalog.tools[pickup.tool].look : power_up_look(catalog, pickup.power_up);
    const auto token = tokens_.find(&look);
    if (token == tokens_.end()) {
        const std::string_view name =
            pickup.is_tool() ? catalog.tools[pickup.tool].name : display_name(catalog, pickup.power_up);
        boxes_.draw(list, centre, gfx::vec3(2 * static_cast<float>(run.tuning().pickup_radius)), art::passing, name);
        return;
    }

    // A tool that the boss resists, or that would only glance off it, is dull, and has neither halo nor ring.
    const bool accepted = !pickup.is_tool() || !run.encounter() || run.encounter()->accepts(pickup.tool);
    const bool useful = accepted && pickup.aim != runner::Aim::glancing;
    const gfx::Color color = color_of(look);
    const gfx::Transform place =
        gfx::at(centre + gfx::vec3(0, 0.07f * std::sin(3 * time), 0)).scaled(token_radius * size);
    // It swings rather than spins, so that its icon is never edge-on.
    list.add(token->second, place.yawed(0.6f * std::sin(2.6f * time)),
             {.flash = gfx::faded(art::steel, useful ? 0 : 0.6f), .clarity = 6});
    if (!useful) {
        return;
    }
    list.add(ring_, place.rolled(2 * time).pitched(1).scaled(3.2f), {.tint = color, .clarity = 6, .shine = true});
    list.glow(centre - gfx::vec3(0, 0, 0.5), gfx::vec2(1.5f * size), gfx::faded(color, 0.55f));
    // The boss hides a distant tool, so its light runs well ahead of it along the lane.
    const float reach = pickup.is_tool() ? 9 : 2;
    pool_on_surface(list, playhead, centre + gfx::vec3(0, 0, reach - 2), {0.75, reach},
                    gfx::shining(gfx::faded(color, 0.5f * std::min(size, 1.0f))));
}

}  // namespace present
