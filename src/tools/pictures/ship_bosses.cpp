// The gallery's pictures of each boss of Ship It: one of each phase, and a filmstrip from its entrance to its defeat.
#include <fmt/core.h>

#include "present/runner/runner_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

using ShipAct = runner::Encounter::Act;

/// A frame is taken `after` seconds past the first tick that has `reached` it.
struct ShipFightMoment {
    std::function<bool(const runner::Run&)> reached;
    double after = 0;
    int portrait_of = 0;  ///< The phase that it is also the full-size picture of, if any.
};

ShipFightMoment ship_cinematic_at(ShipAct act, double progress) {
    return {[=](const runner::Run& run) {
        const runner::Encounter& fight = *run.encounter();
        return fight.act() > act || (fight.act() == act && fight.cinematic().progress() >= progress);
    }};
}

ShipFightMoment ship_phase_begun(int phase, double after) {
    return {[=](const runner::Run& run) { return run.encounter()->phase() >= phase; }, after};
}

ShipFightMoment ship_bolt_fired(double after) {
    return {[](const runner::Run& run) { return !run.ship()->duel->bolts().empty(); }, after};
}

/// The tool to aim with is `seconds` away.
ShipFightMoment ship_tool_near(double seconds) {
    const auto near = [=](const runner::Run& run) {
        return std::ranges::any_of(run.track().pickups, [&](const runner::Pickup& tool) {
            return tool.id == run.ship()->duel->target() &&
                   std::abs(-tool.centre.z / run.pace().speed() - seconds) < 0.02;
        });
    };
    return {near};
}

/// A lane has flooded, or in a phase with no floods a tool is near.
ShipFightMoment ship_rule_at_work(int phase) {
    const auto at_work = [near = ship_tool_near(1.2).reached](const runner::Run& run) {
        if (run.encounter()->act() != ShipAct::fight) {
            return true;
        }
        if (run.encounter()->phase_def().rule != runner::FightRule::flood) {
            return near(run);
        }
        return std::ranges::any_of(std::array{0, 1, 2}, [&](int lane) {
            return run.ship()->duel->flood_age(lane) >= run.tuning().flood_rise_seconds.ticks;
        });
    };
    return {at_work, 0, phase};
}

std::vector<ShipFightMoment> moments_of_a_ship_fight() {
    const auto about_to_fire = [](const runner::Run& run) {
        return std::ranges::any_of(run.encounter()->attacks(),
                                   [](const auto& attack) { return attack.until_fired() == 14; });
    };
    return {ship_cinematic_at(ShipAct::entrance, 0.22),
            ship_cinematic_at(ShipAct::entrance, 0.52),
            {about_to_fire},
            ship_rule_at_work(1),
            ship_bolt_fired(0.12),
            ship_bolt_fired(0.26),
            ship_phase_begun(2, 0.6),
            {ship_tool_near(0.9).reached, 1.7},
            ship_rule_at_work(2),
            ship_phase_begun(3, 0.6),
            ship_rule_at_work(3),
            ship_cinematic_at(ShipAct::defeat, 0.22),
            ship_cinematic_at(ShipAct::defeat, 0.36),
            ship_cinematic_at(ShipAct::defeat, 0.55),
            ship_cinematic_at(ShipAct::defeat, 0.67),
            ship_cinematic_at(ShipAct::defeat, 0.77)};
}

void photograph_ship_fight(GalleryRenderer& gallery, present::RunnerScene& scene, const std::string& name) {
    const std::vector<ShipFightMoment> moments = moments_of_a_ship_fight();
    const runner::Run& run = scene.run();
    const auto play_to = [&](int frame) {
        const ShipFightMoment& moment = moments.at(frame);
        // A pack's boss may fall, leave or win before a moment comes.
        GalleryRenderer::play_until(scene, [&] { return !run.encounter() || run.caught() || moment.reached(run); });
        GalleryRenderer::play_for(scene, moment.after);
        if (moment.portrait_of > 0) {
            gallery.photograph(scene, fmt::format("{}-phase-{}", name, moment.portrait_of));
        }
    };
    gallery.write_filmstrip(scene, name + "-filmstrip", play_to);
}

}  // namespace

void photograph_ship_bosses(GalleryRenderer& gallery, std::uint64_t seed) {
    const auto& bosses = gallery.piloted().rulesets.current(runner::Mode::ship).catalog.bosses;
    for (int index = 0; index < std::ssize(bosses); ++index) {
        if (const std::string name = "ship-boss-" + bosses[index].kind; gallery.may_want(name)) {
            const runner::RunSetup setup{.seed = seed, .stage_index = 2, .at_boss = true, .route = {.boss = index}};
            present::RunnerScene scene(gallery.piloted(), present::RunRequest(opening(runner::Mode::ship, setup)));
            photograph_ship_fight(gallery, scene, name);
        }
    }
}

}  // namespace tools
