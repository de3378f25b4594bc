// The gallery's filmstrips of Hoppy in motion, and its pictures of each answer from 60 m.
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/runner_scene.hpp"
#include "sim/referee/coaching/near_miss.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

/// Two frames of each of four jumps, and then eight of a Super Jump.
void film_hoppys_jumps(GalleryRenderer& gallery, std::uint64_t seed) {
    constexpr int plain_frames = 8;
    present::RunnerScene scene(gallery.piloted(), {.seed = seed});
    const runner::Player& player = scene.run().player();
    gallery.write_filmstrip(scene, "hoppy-jumps", [&](int frame) {
        if (frame < plain_frames && frame % 2 == 0) {
            GalleryRenderer::play_until(scene, [&] { return !player.airborne(); });
            GalleryRenderer::play_until(scene, [&] { return player.airborne() && player.vy() < 3.5; });
        } else if (frame == plain_frames) {
            GalleryRenderer::play_until(scene, [&] { return player.super_flight() && player.vy() < 9; });
        } else {
            GalleryRenderer::play_for(scene, 0.13);
        }
    });
}

/// Four frames of the run, six of a lane change and six of a roll, all before the first hazard arrives.
void film_hoppys_run(GalleryRenderer& gallery, std::uint64_t seed) {
    present::RunnerScene scene(gallery.unattended(), {.seed = seed});
    GalleryRenderer::play_for(scene, 0.8);
    gallery.write_filmstrip(scene, "hoppy-run", [&](int frame) {
        if (frame == 4 || frame == 10) {
            GalleryRenderer::tap(scene, frame == 4 ? input::Action::lane_right : input::Action::roll, 0);
        }
        GalleryRenderer::play_for(scene, 0.07);
    });
}

/// Six frames of a near miss, and ten of the end of a stage.
void film_hoppys_reactions(GalleryRenderer& gallery, std::uint64_t seed) {
    present::RunnerScene careless(gallery.unattended(), {.seed = seed});
    const runner::Run& run = careless.run();
    bool missed = false;
    core::Listeners listeners(gallery.unattended().bus);
    listeners.on<referee::Dodge>([&](const referee::Dodge& dodge) { missed |= dodge.near_miss; });
    // Hazards are answered at the last moment until one is a near miss, and the autopilot does the rest.
    GalleryRenderer::play_until(careless, [&] {
        const std::optional<present::Question> question = present::next_question(run);
        const bool sideways = question && question->answer >= present::Answer::left;
        if (question && question->seconds < (sideways ? 0.14 : 0.18) && run.player().at_rest(run.tuning())) {
            careless.handle(input::Press{{present::action_for(question->answer)}});
        }
        return missed || run.caught();
    });
    careless.handle(input::Press{{input::Action::toggle_autopilot}});
    gallery.write_filmstrip(careless, "hoppy-near-miss-and-flourish", [&](int frame) {
        if (frame == 6) {
            GalleryRenderer::play_until(careless, [&] { return run.phase() == runner::Phase::stage_clear; });
        }
        GalleryRenderer::play_for(careless, 0.11);
    });
}

/// Each answer is shown by the first hazard that has it, alone on the empty track at the end of a stage.
void photograph_far_answers(GalleryRenderer& gallery, std::uint64_t seed) {
    constexpr std::array names{"jump", "roll", "lane", "lane"};
    present::RunDriver driver(gallery.piloted(), {.seed = seed});
    const runner::Run& run = driver.run();
    const auto is_ahead = [](const runner::Hazard& hazard) { return !hazard.passed; };
    const auto is_clear = [&] {
        return run.phase() == runner::Phase::run && run.player().at_rest(run.tuning()) &&
               std::ranges::none_of(run.track().hazards, is_ahead);
    };
    for (core::Ticks left = core::to_ticks(600); left > 0 && !is_clear(); --left) {
        driver.advance(core::tick_seconds);
    }
    present::RunViews views(gallery.unattended(), driver.playhead());
    const present::HazardView hazards(driver.playhead(), gallery.unattended().bus, gallery.unattended().graybox);
    views.settle();
    for (const runner::HazardDef& shape : run.rules().catalog.hazards) {
        const auto lanes = static_cast<runner::LaneMask>((1U << static_cast<unsigned>(shape.lane_span)) - 1);
        const std::string name = names[static_cast<std::size_t>(present::answer_to(shape, lanes, 0))];
        const double x = run.tuning().lane_width * (shape.lane_span - runner::lane_count) / 2;
        if (shape.kind != "projectile" && gallery.first_time("answer-" + name)) {
            gallery.photograph_drawing("answer-" + name + "-at-60-m", [&](gfx::DrawList& list) {
                const runner::Hazard hazard{.shape = &shape, .foot = {x, 0, -60}, .lanes = lanes};
                views.draw_world(list);
                hazards.draw_hazard(list, hazard, 0);
                hazards.draw_stand(list, hazard);
            });
        }
    }
}

}  // namespace

void photograph_action(GalleryRenderer& gallery, std::uint64_t seed) {
    film_hoppys_jumps(gallery, seed);
    film_hoppys_run(gallery, seed);
    film_hoppys_reactions(gallery, seed);
    photograph_far_answers(gallery, seed);
}

}  // namespace tools
