// A fixture for the views of a run on a track. Its tracks run at 20 m/s to a song of 150 beats a minute, so a beat is
// 24 ticks and 8 m.
#pragma once

#include "present/runner/course/course_moment.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/layouts.hpp"
#include "sim/referee/autopilot.hpp"

namespace present {

inline constexpr core::Ticks beat_ticks = 24;
inline constexpr double beat_metres = 8;

inline runner::TrackItem course_item(runner::ItemKind kind, int beat, std::string id = {}, int beats = 0) {
    const runner::ItemFields fields = runner::item_fields(kind);
    return {.at = beat * runner::pulses_a_beat,
            .kind = kind,
            .lane = fields.lane && id.starts_with("pr_backlog") ? 0 : 1,
            .id = std::move(id),
            .length = beats * runner::pulses_a_beat};
}

inline runner::TrackDef course_of(int beats, runner::TrackItems items) {
    runner::TrackDef track{.name = "Trial",
                           .music = runner::Music::dawn,
                           .speed = 20,
                           .length = beats * runner::pulses_a_beat,
                           .items = std::move(items)};
    runner::tidy(track);
    return track;
}

/// A run with all its views and its tips, and nothing that is saved.
class ViewedCourse final : public Scene {
public:
    ViewedCourse(const Services& services, const runner::TrackDef& track, int from_beat = 0)
        : playhead(runner::Run(support::track_rules(),
                               {.track = {runner::lay_out_track(track), from_beat * beat_ticks}}, events_)),
          views(services, playhead),
          tips(services.state, playhead.run),
          bus_(&services.bus) {}

    void handle(const input::InputEvent& /*event*/) override {}
    void update(double /*seconds*/) override {}
    void draw_world(gfx::DrawList& list) const override { views.draw_world(list); }
    void draw_interface(const ui::Canvas& canvas) const override { views.hud().draw(canvas, Driver::player, 0, &tips); }

    void step(runner::Input input = {}) {
        events_.clear();
        playhead.advance([&](runner::Run& run) { run.step(input, events_); });
        publish_unrecorded(*bus_, playhead, events_);
        views.update(static_cast<float>(core::tick_seconds));
        tips.update(static_cast<float>(core::tick_seconds), true);
    }

    /// The expert plays until `reached`, or the run is over.
    void play_until(const std::function<bool()>& reached) {
        while (!reached() && run().state() != runner::State::finished) {
            step(pilot_.decide(referee::look_at(run())));
        }
    }
    void play_to(double beat) {
        play_until([&] { return run().elapsed() >= beat * beat_ticks; });
    }

    const runner::Run& run() const { return playhead.run; }

private:
    runner::Events events_;

public:
    Playhead playhead;
    RunViews views;
    TipCard tips;

private:
    core::EventBus* bus_;
    referee::Autopilot pilot_{support::track_rules().tuning, referee::Skill::expert, 1};
};

class CourseViews : public Layouts {
protected:
    gfx::DrawList picture_of(const Scene& scene) {
        gfx::DrawList list(glyphs);
        scene.draw_world(list);
        return list;
    }

    /// Those lines of the interface that can be read.
    std::vector<std::string> words_of(const Scene& scene) {
        gfx::DrawList list(glyphs);
        std::vector<ui::Placement> notes;
        scene.draw_interface(ui::Canvas(list, ui::Grid({1280, 720}), {}).recording_to(notes));
        std::vector<std::string> words;
        for (const ui::Placement& note : notes) {
            if (note.opacity > 0.5f && !note.text.empty()) {
                words.push_back(note.text);
            }
        }
        return words;
    }
};

}  // namespace present
