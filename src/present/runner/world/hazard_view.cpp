#include "present/runner/world/hazard_view.hpp"

#include "engine/core/blend.hpp"
#include "engine/ui/ease.hpp"
#include "present/runner/set_pieces/set_piece_mood.hpp"
#include "present/runner/ship/surface.hpp"
#include "present/runner/world/hazard_neighbours.hpp"
#include "sim/referee/sight.hpp"

namespace present {
namespace {

constexpr float folding_seconds = 0.3f;

/// From the camera's height a tall hazard hides the row behind it, as does one above the lowest level of flight, so it
/// turns to glass once it is too close to need reading. One that has hit stays solid, to show what went wrong.
float opacity_of(const runner::Hazard& hazard, gfx::vec3 foot, const runner::Run& run) {
    const bool aloft = met_in_flight(hazard, run.track()) && hazard.foot.y > runner::level_y(run.tuning(), 0);
    if (hazard.shot || hazard.spent || !(aloft || referee::screens_the_view(*hazard.shape))) {
        return 1;
    }
    const float seconds_away = -foot.z / static_cast<float>(running_speed(run) + hazard.speed);
    constexpr auto glass_by = static_cast<float>(referee::see_through_seconds);
    return core::mix(0.3f, 1.0f, core::ramp(seconds_away, glass_by, 2 * glass_by));
}

/// The rows of a flight show through one another, so all but the next fade into the haze.
gfx::Color flash_in_flight(gfx::vec3 foot, const runner::Run& run) {
    const float seconds_away = -foot.z / static_cast<float>(running_speed(run));
    return gfx::faded(art::steel, 0.6f * core::ramp(seconds_away, 1.0f, 1.9f));
}

/// Long ago, for one that was never hidden or that has only settled on its lane.
float seconds_since_shown(const runner::Hazard& hazard, const Playhead& playhead) {
    return hazard.shown_at == 0 || hazard.decoy != 0 ? core::long_ago : playhead.seconds(hazard.age - hazard.shown_at);
}

/// The id of the first hazard that Hoppy ran into on the latest tick. Any others met the safety that follows a hit.
std::optional<int> first_struck(const Playhead& playhead) {
    const auto& earlier = playhead.before.track().hazards;
    for (const runner::Hazard& hazard : playhead.run.track().hazards) {
        const runner::Hazard* was = std::ranges::find(earlier, hazard.id, &runner::Hazard::id);
        if (hazard.spent && (was == earlier.end() || !was->spent)) {
            return hazard.id;
        }
    }
    return std::nullopt;
}

/// The second half of a shot that splits, until it does.
bool hidden_twin(const runner::Hazard& hazard) {
    return hazard.shot && hazard.shot->twin && core::to_seconds(hazard.age) < hazard.shot->slide_from;
}

}  // namespace

HazardView::HazardView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : playhead_(&playhead),
      models_(playhead.run.rules(), playhead.comfort.high_contrast, graybox),
      painter_(playhead, models_),
      listeners_(bus) {
    listeners_.on<runner::DamageTaken>([this](const auto&) { harmful_ = first_struck(*playhead_); });
    listeners_.on<PlayheadCut>([this](const auto&) {
        harmful_.reset();
        removed_.clear();
    });
    listeners_.on<runner::HazardCleared>([this](const auto& cleared) { keep_removed(cleared.hazard, false); });
    listeners_.on<runner::HazardSquashed>([this](const auto& squashed) { keep_removed(squashed.hazard, true); });
}

void HazardView::keep_removed(int hazard_id, bool squashed) {
    const auto& hazards = playhead_->before.track().hazards;
    const auto* hazard = std::ranges::find(hazards, hazard_id, &runner::Hazard::id);
    if (hazard != hazards.end() && hazard->shown()) {
        removed_.push_back({*hazard, squashed});
    }
}

void HazardView::update(float seconds) {
    models_.set_high_contrast(playhead_->comfort.high_contrast);
    for (Removed& removed : removed_) {
        removed.age += seconds;
        removed.hazard.foot.z += playhead_->run.pace().speed() * seconds;
    }
    std::erase_if(removed_, [](const Removed& removed) { return removed.age >= folding_seconds; });
}

void HazardView::draw(gfx::DrawList& list, float time) const {
    for (const runner::Hazard& hazard : playhead_->run.track().hazards) {
        draw_hazard(list, hazard, time);
        draw_stand(list, hazard);
    }
    for (const Removed& removed : removed_) {
        constexpr float flattened = 0.25f;
        HazardAppearance appearance = appearance_of(removed.hazard, to_vec(removed.hazard.foot), time);
        const float folded = removed.age / folding_seconds;
        appearance.folding = (1 - folded * folded) * (removed.squashed ? flattened : 1);
        appearance.size *= appearance.folding;
        appearance.flash = gfx::faded(art::passing, 0.85f);
        appearance.shows_answer = false;
        painter_.draw(list, appearance);
        place_stand(list, removed.hazard, appearance.foot.z, appearance.folding);
    }
}

/// Posts hide no lane, so they stay up as they go by, and help speed to be felt.
void HazardView::draw_stand(gfx::DrawList& list, const runner::Hazard& hazard) const {
    constexpr float rising_seconds = 0.12f;
    if (hazard.shown() && !hazard.face) {
        place_stand(
            list, hazard, playhead_->place_of(hazard).z + static_cast<float>(hazard.stretch / 2),
            left_after_catch(*playhead_) * ui::ease_out(seconds_since_shown(hazard, *playhead_) / rising_seconds));
    }
}

void HazardView::place_stand(gfx::DrawList& list, const runner::Hazard& hazard, float z, float size) const {
    if (hazard.shot || size <= 0.02f || z < farthest_hazard_z || met_in_flight(hazard, playhead_->run.track())) {
        return;
    }
    if (const gfx::Mesh stand = models_.stand(hazard)) {
        list.add(stand, gfx::at({0, 0, z}).scaled({1, size, 1}), {.clarity = hazard_clarity});
    }
}

void HazardView::draw_hazard(gfx::DrawList& list, const runner::Hazard& hazard, float time) const {
    if (hazard.face || hidden_twin(hazard)) {
        return;
    }
    if (hazard.shown()) {
        const HazardAppearance appearance = appearance_of(hazard, playhead_->place_of(hazard), time);
        painter_.draw(list, appearance);
        if (appearance.foot.z >= farthest_hazard_z) {
            marks_.draw(list, *playhead_, hazard,
                        {appearance.foot, color_of(appearance.answer, models_.high_contrast()), appearance.size, time});
        }
    } else if (hazard.decoy != 0) {
        draw_flaky(list, hazard, time);
    }
}

/// Its two lanes are taken from left to right, so that nothing depends on which is the real one.
void HazardView::draw_flaky(gfx::DrawList& list, runner::Hazard hazard, float time) const {
    constexpr float swaps_a_second = 2.5f;
    constexpr float faintest = 0.3f;
    const saves::Comfort& comfort = playhead_->comfort;
    const float wave = std::sin(gfx::pi * swaps_a_second * playhead_->seconds(hazard.age));
    float presence = comfort.no_flashes || comfort.reduced_motion ? 0.5f : core::ramp(wave, -0.4f, 0.4f);
    const runner::LaneMask both = hazard.lanes | hazard.decoy;
    gfx::vec3 foot = playhead_->place_of(hazard);
    for (int lane = 0; lane < runner::lane_count && foot.z >= farthest_hazard_z; ++lane) {
        if (runner::has_lane(both, lane)) {
            hazard.lanes = runner::lane_bits(lane);
            hazard.foot.x = runner::lane_x(playhead_->run.tuning().lane_width, lane);
            foot.x = static_cast<float>(hazard.foot.x);
            HazardAppearance appearance = appearance_of(hazard, foot, time);
            appearance.opacity = core::mix(faintest, 0.9f, presence);
            appearance.shows_answer = false;
            painter_.draw(list, appearance);
            draw_question_mark(list, foot + gfx::vec3(0, hazard.shape->top, 0), appearance.opacity);
            presence = 1 - presence;
        }
    }
}

HazardAppearance HazardView::appearance_of(const runner::Hazard& hazard, gfx::vec3 middle, float time) const {
    const runner::Run& run = playhead_->run;
    const runner::HazardDef& shape = *hazard.shape;
    const Answer answer = answer_for(hazard, run);
    const auto stretch = static_cast<float>(hazard.stretch);
    const gfx::vec3 foot = middle + gfx::vec3(0, 0, stretch / 2);
    const bool pit = art::is_pit(shape.look);
    const bool in_flight = met_in_flight(hazard, run.track());
    const gfx::Color struck = gfx::faded(hazard.id == harmful_ ? art::failing : art::steel, hazard.spent ? 0.6f : 0);
    return {.shape = &shape,
            .answer = answer,
            .foot = foot,
            .size = remaining_size(shape, pit ? foot.z - stretch : foot.z, *playhead_),
            .opacity = opacity_of(hazard, foot, run),
            .swelling = swelling_of(hazard, answer, foot, *playhead_),
            .time = time * static_cast<float>(shape.look.tempo) + static_cast<float>(hazard.id % 16),
            .flash = in_flight && !hazard.spent ? flash_in_flight(foot, run) : struck,
            .walled = lanes_filled_by_walls(hazard, run.track()),
            .shown = span_outside_walls(hazard, run.track()),
            .stretch = stretch,
            .since_shown = seconds_since_shown(hazard, *playhead_),
            .surface = in_flight ? std::nullopt : std::optional(hazard.shot ? 0 : foot.y),
            .pit_style = pit ? pit_style_at(hazard.near_z(), run.track()) : art::PitStyle::own};
}

}  // namespace present
