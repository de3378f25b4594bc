// The gallery's pictures of Ship It's Hoppy's moves, the camera and the chase.
#include "present/runner/runner_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

/// The expert plays, Fetch runs from the start, and nothing ends a run early.
class HeroStage {
public:
    HeroStage(GalleryRenderer& gallery, std::uint64_t seed)
        : gallery_(&gallery),
          seed_(seed),
          rules_(gallery.piloted().rulesets.current(runner::Mode::ship)),
          services_(gallery.piloted()) {
        runner::ModifierDef company{.severity = 1};
        company.traits.add(runner::Trait::companion, 1);
        rules_.catalog.debts.push_back(company);
        rules_.tuning.max_hp = 99;
        rules_.tuning.gates_before_set_piece = 1;
        rules_.tuning.boss_hp_scale = 0.05;
        services_.rulesets = runner::Rulesets(services_.rules, {}, &rules_);
        services_.autopilot = referee::Skill::expert;
    }
    HeroStage(const HeroStage&) = delete;
    HeroStage& operator=(const HeroStage&) = delete;

    /// A still, and then the first move that shows its handling.
    void film_set_piece(int index) {
        const std::string name = "ship-hero-" + rules_.catalog.set_pieces[index].id;
        if (!gallery_->may_want(name)) {
            return;
        }
        present::RunnerScene scene(services_, request({.stage_index = 2, .route = {.set_piece = index}}));
        const runner::Run& run = scene.run();
        const runner::Player& player = run.player();
        GalleryRenderer::play_until(scene, [&] { return run.ship()->set_piece != nullptr; });
        GalleryRenderer::play_for(scene, 1.5);
        gallery_->photograph(scene, name);
        const runner::Player at_first = player;
        const auto has_moved = [&] {
            const bool only_jumps_differ = player.handling().steering == runner::Steering::slide && !player.flying();
            return only_jumps_differ ? player.vy() > 0
                                     : player.lane() != at_first.lane() || player.level() != at_first.level();
        };
        GalleryRenderer::play_until(scene, has_moved, 8);
        film(scene, name + "-filmstrip", 0.06);
    }

    void film_high_road() {
        if (!gallery_->may_want("ship-hero-high-road")) {
            return;
        }
        present::RunnerScene scene(services_, request({.stage_index = 3}));
        const runner::Player& player = scene.run().player();
        GalleryRenderer::play_until(scene, [&] { return player.ground() > 2 && !player.airborne(); }, 90);
        film(scene, "ship-hero-high-road-filmstrip", 0.14);
    }

    /// Nobody plays, so Hoppy runs into a rack with the hound behind.
    void film_clamber() {
        if (!gallery_->may_want("ship-hero-clamber")) {
            return;
        }
        present::Services unattended = services_;
        unattended.autopilot.reset();
        present::RunnerScene scene(unattended, request({.stage_index = 3}));
        const runner::Player& player = scene.run().player();
        GalleryRenderer::play_until(scene, [&] { return player.ground() > player.y() + 0.6; }, 90);
        gallery_->write_filmstrip(scene, "ship-hero-clamber-filmstrip",
                                  [&](int frame) { GalleryRenderer::play_for(scene, frame < 8 ? 0.035 : 0.2); });
    }

    void film_release() {
        if (!gallery_->may_want("ship-hero-release")) {
            return;
        }
        present::RunnerScene scene(services_, request({.stage_index = rules_.tuning.stages_to_ship, .at_boss = true}));
        GalleryRenderer::play_until(scene, [&] { return scene.run().released(); });
        film(scene, "ship-hero-release-filmstrip", 0.33);
        gallery_->photograph(scene, "ship-hero-release");
    }

private:
    present::RunRequest request(runner::RunSetup setup) const {
        setup.seed = seed_;
        return present::RunRequest(opening(runner::Mode::ship, setup));
    }

    void film(present::Scene& scene, const std::string& name, double interval) {
        gallery_->write_filmstrip(scene, name,
                                  [&](int frame) { GalleryRenderer::play_for(scene, frame == 0 ? 0.02 : interval); });
    }

    GalleryRenderer* gallery_;
    std::uint64_t seed_;
    runner::Rulebook rules_;
    present::Services services_;
};

}  // namespace

void photograph_ship_hero(GalleryRenderer& gallery, std::uint64_t seed) {
    HeroStage stage(gallery, seed);
    const auto& pieces = gallery.piloted().rulesets.current(runner::Mode::ship).catalog.set_pieces;
    for (int index = 0; index < std::ssize(pieces); ++index) {
        stage.film_set_piece(index);
    }
    stage.film_high_road();
    stage.film_clamber();
    stage.film_release();
}

}  // namespace tools
