// The gallery's pictures of a run on a track: its arches, its fights and its HUD.
#include "present/runner/course/course_moment.hpp"
#include "present/runner/drive/run_driver.hpp"
#include "present/runner/run_views.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

/// A track with the autopilot at the controls and no menus, opened at any beat.
class TrackTour final : public present::Scene {
public:
    TrackTour(const present::Services& services, const runner::SharedTrack& track, double beat)
        : driver_(services, present::RunRequest(opening(runner::TrackSetup{track, tick_of(*track, beat)}))),
          views_(services, driver_.playhead()) {
        driver_.begin();
        views_.hud().set_medals({.silver = 4200, .gold = 9800});
    }

    static core::Ticks tick_of(const runner::TrackLayout& track, double beat) {
        return runner::tick_at(track.def().music, static_cast<runner::Pulses>(beat * runner::pulses_a_beat));
    }

    void handle(const input::InputEvent& /*event*/) override {}
    void update(double seconds) override {
        driver_.advance(seconds);
        views_.update(static_cast<float>(seconds));
    }
    void draw_world(gfx::DrawList& list) const override { views_.draw_world(list); }
    void draw_interface(const ui::Canvas& canvas) const override { views_.hud().draw(canvas, present::Driver::replay); }

    void play_to(double beat) {
        const runner::Run& run = driver_.run();
        const core::Ticks tick = tick_of(present::layout_of(run), beat);
        GalleryRenderer::play_until(*this,
                                    [&] { return run.elapsed() >= tick || run.state() == runner::State::finished; });
    }

private:
    present::RunDriver driver_;
    present::RunViews views_;
};

runner::SharedTrack toured_track() {
    using enum runner::ItemKind;
    constexpr runner::Pulses beat = runner::pulses_a_beat;
    runner::TrackDef track{.name = "A Short Tour", .speed = 18, .length = 104 * beat};
    track.items = {{.at = 6 * beat, .id = "pr_stack"},
                   {.at = 10 * beat, .kind = checkpoint},
                   {.at = 13 * beat, .lane = 0, .id = "laser_grid/high"},
                   {.at = 20 * beat, .kind = boss, .id = "classic_legacy_monolith", .length = 64 * beat},
                   {.at = 88 * beat, .lane = 0, .id = "comment_flood"},
                   {.at = 92 * beat, .kind = checkpoint}};
    runner::tidy(track);
    return runner::lay_out_track(track);
}

}  // namespace

void photograph_track_views(GalleryRenderer& gallery) {
    if (!gallery.may_want("track-views-")) {
        return;
    }
    TrackTour tour(gallery.piloted(), toured_track(), 0);
    for (const auto& [name, beat] : {std::pair("start", 0.6),
                                     {"checkpoint", 8.2},
                                     {"fight", 36.0},
                                     {"lap", 79.0},
                                     {"finish", 101.0},
                                     {"finished", 107.5}}) {
        tour.play_to(beat);
        gallery.photograph_interface(tour, std::string("track-views-") + name);
    }
}

}  // namespace tools
