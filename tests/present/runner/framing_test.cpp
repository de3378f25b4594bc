// How large the action is at 16:9, measured on real runs. Sizes are shares of the picture's width or height.
#include <fmt/format.h>

#include <map>

#include "present/runner/filmed_run.hpp"
#include "present/runner/sightlines.hpp"

namespace present {
namespace {

constexpr float widescreen = 16.0f / 9;

struct FigureRange {
    float least = std::numeric_limits<float>::max();
    float most = std::numeric_limits<float>::lowest();
    float sum = 0;
    int count = 0;

    void add(float figure) {
        least = std::min(least, figure);
        most = std::max(most, figure);
        sum += figure;
        ++count;
    }
    float mean() const { return sum / static_cast<float>(count); }
};

Sightlines unblocked(const gfx::DrawList& list, float aspect) {
    return {list, aspect, [](const gfx::MeshDraw&) { return false; }};
}

/// Up the picture, from -1 to 1. Every seventh vertex finds the outline to a centimetre or two.
FigureRange hoppys_heights(const gfx::DrawList& list, float aspect) {
    const Sightlines lines = unblocked(list, aspect);
    FigureRange heights;
    for (const gfx::MeshDraw& draw : list.meshes) {
        if (draws_hoppy(draw)) {
            for (std::size_t index = 0; index < draw.mesh->vertices.size(); index += 7) {
                heights.add(lines.in_picture(posed_vertex(draw, index)).y);
            }
        }
    }
    return heights;
}

std::string_view situation_of(const runner::Run& run) {
    if (run.encounter()) {
        return "fight";
    }
    if (run.health().pursued()) {
        return "pursuit";
    }
    return run.pace().nitro_left() > 0 ? "nitro" : "running";
}

class ActionSize : public Staged {
protected:
    struct Figures {
        FigureRange lanes;
        FigureRange hoppy;
        FigureRange horizon;  ///< Down from the top.
    };

    ActionSize() { make_eventful(rules.tuning); }

    void measure(const runner::RunSetup& setup, bool hunted) {
        FilmedRun film(services, setup, hunted);
        while (film.run().phase() != runner::Phase::stage_clear && film.run().tick() < core::to_ticks(55)) {
            film.play(film.run().player().airborne() ? 5 : 23);
            if (film.run().controls_enabled()) {
                expect_hoppy_whole_and_room_for_the_camera(film);
                measure_frame(film);
            }
        }
    }

    static void expect_hoppy_whole_and_room_for_the_camera(FilmedRun& film) {
        for (const float aspect : {widescreen, 9.0f / 16}) {
            SCOPED_TRACE(fmt::format("tick {} at aspect {}", film.run().tick(), aspect));
            const gfx::DrawList list = film.picture(aspect);
            const FigureRange hoppy = hoppys_heights(list, aspect);
            EXPECT_GT(hoppy.least, -1);
            // Only a camera that may not move lets Hoppy cross the horizon.
            const bool still = film.playhead().comfort.reduced_motion;
            EXPECT_LT(hoppy.most, still ? 1 : unblocked(list, aspect).in_picture({0, 0, -90}).y);
            EXPECT_LT(list.camera.position.y, 6.3) << "it would hit a doorway";
            EXPECT_LT(std::abs(list.camera.position.x), 3.5);
        }
    }

    void measure_frame(FilmedRun& film) {
        gfx::DrawList list = film.picture(widescreen);
        list.bend = {};
        const Sightlines lines = unblocked(list, widescreen);
        const runner::Run& run = film.run();
        const float feet = film.playhead().hero().y;
        const auto edge = static_cast<float>(1.5 * run.tuning().lane_width);
        Figures& now = figures[situation_of(run)];
        now.lanes.add((lines.in_picture({edge, feet, 0}).x - lines.in_picture({-edge, feet, 0}).x) / 2);
        if (feet == 0 && !run.player().rolling()) {
            const FigureRange hoppy = hoppys_heights(list, widescreen);
            now.hoppy.add((hoppy.most - hoppy.least) / 2);
            now.horizon.add((1 - lines.in_picture({0, 0, -1e5}).y) / 2);
        }
    }

    void expect_large() const {
        for (const auto& [situation, seen] : figures) {
            fmt::print("{}: lanes {:.3f} to {:.3f}, Hoppy {:.3f}, horizon {:.3f}\n", situation, seen.lanes.least,
                       seen.lanes.most, seen.hoppy.mean(), seen.horizon.mean());
            EXPECT_GE(seen.lanes.least, 0.5) << situation;
            EXPECT_NEAR(seen.hoppy.mean(), 0.25, 0.04) << situation;
        }
    }

    std::map<std::string_view, Figures> figures;
};

TEST_F(ActionSize, TheLanesAreHalfTheWidthAndHoppyAQuarterOfTheHeightWhateverIsGoingOn) {
    measure({.seed = 1}, true);
    measure({.seed = 2, .stage_index = 5}, false);
    EXPECT_EQ(figures.size(), 4);
    expect_large();
    EXPECT_NEAR(figures["running"].horizon.mean(), 0.3, 0.03);
}

TEST_F(ActionSize, AndWithReducedMotion) {
    state.change_settings({.comfort = {.reduced_motion = true}});
    measure({.seed = 3, .stage_index = 3}, true);
    expect_large();
}

TEST_F(ActionSize, ABossesEnvelopeIsAQuarterOfTheWidthAndClearOfItsHealthBar) {
    constexpr float half_width = 3.25f;
    constexpr float top = 6.1f;
    constexpr float under_the_bar = 1 - 2 * (20 + 98) / 720.0f;
    FilmedRun film(services, {.seed = 1, .at_boss = true}, false);
    film.play(core::to_ticks(7));
    const auto z = static_cast<float>(rules.tuning.boss_z);
    for (int frame = 0; frame < 100; ++frame) {
        film.play(5);
        const Sightlines lines = unblocked(film.picture(widescreen), widescreen);
        EXPECT_NEAR((lines.in_picture({half_width, 4, z}).x - lines.in_picture({-half_width, 4, z}).x) / 2, 0.25, 0.01);
        EXPECT_LT(lines.in_picture({0, top, z}).y, under_the_bar) << frame;
    }
}

TEST_F(ActionSize, TheLetterboxNeverCutsHoppyInAnIntroOrACatch) {
    constexpr float inside_the_bars = 1 - 2 * 56 / 720.0f;
    rules.tuning.max_hp = 1;
    for (const runner::IntroMode mode : {runner::IntroMode::full, runner::IntroMode::brief}) {
        FilmedRun film(services, {.seed = 1, .intro = mode}, true);
        while (film.run().state() != runner::State::finished && film.run().tick() < core::to_ticks(60)) {
            film.play(4);
            if (film.run().held() || film.run().caught()) {
                const FigureRange hoppy = hoppys_heights(film.picture(widescreen), widescreen);
                EXPECT_GT(hoppy.least, -inside_the_bars) << film.run().tick();
                EXPECT_LT(hoppy.most, inside_the_bars) << film.run().tick();
            }
        }
        EXPECT_TRUE(film.run().caught());
    }
}

}  // namespace
}  // namespace present
