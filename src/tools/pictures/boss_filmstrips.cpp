// The gallery's filmstrip of each boss: its entrance, a swing to each side, a shot, its wounds and its defeat.
#include "present/runner/runner_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

/// A frame is taken `after` seconds past the first tick on which `reached` is true.
struct BossMoment {
    std::function<bool(const runner::Encounter&)> reached;
    double after = 0;
};

BossMoment in_cinematic(runner::Encounter::Act act, double progress) {
    return {[=](const auto& fight) { return fight.act() == act && fight.cinematic().progress() >= progress; }};
}

BossMoment in_fight(double seconds) {
    return {[=](const auto& fight) {
        return fight.act() == runner::Encounter::Act::fight && fight.act_clock() >= core::to_ticks(seconds);
    }};
}

BossMoment wounded_to(float health, double after) {
    return {[=](const auto& fight) { return gfx::share(fight.hp(), fight.max_hp()) <= health; }, after};
}

BossMoment firing(double after) {
    const auto about_to_fire = [](const runner::AnnouncedAttack& attack) { return attack.until_fired() == 2; };
    return {[=](const auto& fight) { return std::ranges::any_of(fight.attacks(), about_to_fire); }, after};
}

std::vector<BossMoment> moments_of_a_fight(double sway_period) {
    using enum runner::Encounter::Act;
    return {in_cinematic(entrance, 0.24),
            in_cinematic(entrance, 0.5),
            in_fight(0.25 * sway_period),
            in_fight(0.75 * sway_period),
            firing(0),
            firing(0.12),
            wounded_to(0.66f, 0.07),
            wounded_to(0.66f, 0.4),
            wounded_to(0.5f, 1.4),
            wounded_to(0.33f, 0.4),
            wounded_to(0.2f, 1.4),
            in_cinematic(defeat, 0.16),
            in_cinematic(defeat, 0.3),
            in_cinematic(defeat, 0.44),
            in_cinematic(defeat, 0.56),
            in_cinematic(defeat, 0.74)};
}

}  // namespace

void photograph_bosses(GalleryRenderer& gallery, std::uint64_t seed) {
    const runner::Rulebook& rules = gallery.piloted().rules;
    const std::vector<BossMoment> moments = moments_of_a_fight(rules.tuning.boss_sway_period.seconds);
    for (int stage = 1; stage <= std::ssize(rules.catalog.bosses); ++stage) {
        present::RunnerScene scene(gallery.piloted(), {.seed = seed, .stage_index = stage, .at_boss = true});
        const runner::Run& run = scene.run();
        gallery.write_filmstrip(scene, "boss-" + run.stage_boss().kind + "-filmstrip", [&](int frame) {
            const BossMoment& moment = moments.at(frame);
            // A pack's boss may fall, leave or win before a moment comes.
            GalleryRenderer::play_until(scene, [&] {
                const std::optional<runner::Encounter>& fight = run.encounter();
                return fight ? run.caught() || moment.reached(*fight) : frame > 0;
            });
            GalleryRenderer::play_for(scene, moment.after);
        });
    }
}

}  // namespace tools
