#include "present/runner/course/course_dressing.hpp"

#include <algorithm>

#include "engine/ui/ease.hpp"
#include "present/art/outdoors/noise.hpp"
#include "present/runner/course/course_moment.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

constexpr float verge_near_z = 12;
constexpr float verge_far_z = -80;
/// None of these is the colour of an answer to a hazard.
constexpr std::array streamer_colors{art::passing, art::paper, art::lilac, gfx::rgb(0xffe08a)};

/// A jet of paper from the verge, `age` after it went off. It leans outward unless it may `cross` the lanes.
void draw_paper_jet(gfx::DrawList& list, gfx::vec3 mouth, float age, int seed, bool cross) {
    constexpr int pieces = 26;
    constexpr float lasts = 1.7f;
    constexpr float drag = 4;
    const float outward = mouth.x > 0 ? 1 : -1;
    const float flown = 1 - std::exp(-drag * age);
    for (int piece = 0; piece < pieces && age > 0 && age < lasts; ++piece) {
        const float sideways = cross ? -2.8f * art::speckle(piece, seed) : 0.9f * art::speckle(piece, seed);
        const gfx::vec3 reach{outward * sideways, 1.5f + 4.5f * art::speckle(piece, seed + 1),
                              1.6f * art::wobble(piece, seed + 2)};
        const gfx::vec3 place = mouth + reach * flown - gfx::vec3(0, 0.6f * age * age, 0);
        const float spin = age * (5 + 4 * art::wobble(piece, seed + 3)) + static_cast<float>(piece);
        const float size = 0.12f * ui::ease_out(3 * (lasts - age));
        const gfx::vec2 along = size * gfx::around(spin);
        list.sprites.patch(place, {along, 0}, 0.6f * std::cos(1.3f * spin) * gfx::vec3(-along.y, along.x, 0),
                           gfx::covering(streamer_colors[piece % streamer_colors.size()]));
    }
}

/// They go off in turn down both verges, each as Hoppy comes within `lead` of it.
void draw_paper_jets(gfx::DrawList& list, const Playhead& playhead, runner::TrackLayout::Timing stretch,
                     core::Ticks every, float lead) {
    const bool cross = playhead.run.released();
    for (core::Ticks tick = stretch.from; tick < stretch.until; tick += every) {
        const float age = std::min(seconds_past(playhead, tick) + lead, seconds_past(playhead, stretch.from));
        if (age <= 0 || age > 2) {
            continue;
        }
        const float z = z_on_course(playhead, tick);
        draw_paper_jet(list, {-art::course_post_x, 0.3, z}, age, tick % 997, cross);
        draw_paper_jet(list, {art::course_post_x, 0.3, z}, age, tick % 997 + 4, cross);
    }
}

}  // namespace

CourseDressing::CourseDressing(const Playhead& playhead, bool graybox)
    : playhead_(&playhead), graybox_(graybox), arches_(playhead, graybox) {}

void CourseDressing::draw_scenery(gfx::DrawList& list) const {
    if (!graybox_) {
        draw_beat_lamps(list);
        draw_bunting(list);
    }
}

/// Each pair is level with Hoppy on its beat.
void CourseDressing::draw_beat_lamps(gfx::DrawList& list) const {
    constexpr int beats_a_bar = runner::pulses_a_bar / runner::pulses_a_beat;
    const runner::TrackDef& track = layout_of(playhead_->run).def();
    const double spacing = track.speed * 60.0 / runner::tempo_of(track.music);
    const double metres = metres_along(*playhead_);
    const float pulse = beat_pulse(*playhead_);
    // The lane lines' colour is dull, since they are drawn as added light.
    const gfx::vec3 lanes = playhead_->run.place().light.lanes;
    const gfx::Color vivid{lanes / std::max({lanes.r, lanes.g, lanes.b, 0.01f}), 1};
    const gfx::Color color = glm::mix(vivid, art::paper, 0.5f * pulse);
    const gfx::Material lens{.tint = gfx::dimmed(color, 0.8f + 0.3f * pulse), .clarity = 2, .casts_shadow = false};
    const gfx::Material spill{.tint = gfx::faded(color, 0.3f + 0.55f * pulse), .shine = true, .casts_shadow = false};
    const int first = std::max(static_cast<int>(std::ceil((metres - verge_near_z) / spacing)), 0);
    for (int beat = first; beat * runner::pulses_a_beat < track.length; ++beat) {
        const auto z = static_cast<float>(metres - beat * spacing);
        if (z <= verge_far_z) {
            break;
        }
        const art::BeatLamps& lamps = beat % beats_a_bar == 0 ? bar_ : beat_;
        const gfx::Transform place = gfx::at({0, 0, z}).scaled({1, core::ramp(z, verge_far_z, verge_far_z + 15), 1});
        list.add(lamps.lenses, place, lens);
        if (z > verge_far_z / 2) {
            list.add(lamps.casings, place, {.casts_shadow = false});
        }
        list.add(lamps.spill, gfx::at({0, 0, z}), spill);
    }
}

/// It springs up from Hoppy into the distance, and runs as far as the lap does.
void CourseDressing::draw_bunting(gfx::DrawList& list) const {
    const std::optional<VictoryLap> lap = victory_lap(*playhead_);
    if (!lap) {
        return;
    }
    const float last = z_on_course(*playhead_, lap->until) + 2 * art::bunting_length;
    for (int string = 0;; ++string) {
        const float z = last + art::bunting_length * static_cast<float>(string);
        if (z > verge_near_z + art::bunting_length) {
            return;
        }
        const float sprung = playhead_->comfort.reduced_motion ? 1 : ui::ease_out_back(3 * lap->age + z / 50);
        const float grown = sprung * core::ramp(z, verge_far_z, verge_far_z + 15);
        if (grown > 0.02f) {
            list.add(bunting_, gfx::at({0, 0, z}).scaled({1, grown, 1}), {.clarity = 2, .casts_shadow = false});
        }
    }
}

void CourseDressing::draw(gfx::DrawList& list, float time) const {
    arches_.draw(list, time);
    const runner::Run& run = playhead_->run;
    if (graybox_ || playhead_->comfort.reduced_motion) {
        return;
    }
    if (const std::optional<VictoryLap> lap = victory_lap(*playhead_)) {
        // They are over before there is anything to be read.
        const core::Ticks until = lap->until - core::to_ticks(1.5);
        draw_paper_jets(list, *playhead_, {lap->from, until}, core::to_ticks(0.5), 1.1f);
    } else if (run.released() && run.state() == runner::State::running) {
        const core::Ticks line = layout_of(run).length();
        draw_paper_jets(list, *playhead_, {line, line + core::to_ticks(0.9)}, core::to_ticks(0.2), 0.6f);
    }
}

}  // namespace present
