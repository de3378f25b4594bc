#include "present/runner/world/corridor_view.hpp"

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "engine/core/ticks.hpp"
#include "engine/ui/ease.hpp"
#include "present/art/corridor/track.hpp"

namespace present {
namespace {

constexpr float lines_behind = 24;
constexpr int lined_bays = 15;

float fraction(double value) {
    return static_cast<float>(value - std::floor(value));
}

/// The key light stays over the camera's shoulder, so that faces are lit in reverse shots too.
gfx::Atmosphere air_seen_by(const gfx::Camera& camera, const runner::PlaceDef& place) {
    const gfx::vec3 gaze = glm::normalize(camera.target - camera.position);
    gfx::Atmosphere air = art::scenery_of(place).air;
    air.key_direction.z *= -gaze.z;
    air.key_direction.x -= 0.5f * gaze.x;
    return air;
}

/// Only the light changes. The fog stays that of the side that the camera is on.
void blend_light(gfx::Atmosphere& air, const gfx::Atmosphere& toward, float share) {
    air.key_direction = glm::mix(air.key_direction, toward.key_direction, share);
    for (const auto part :
         {&gfx::Atmosphere::key, &gfx::Atmosphere::sky, &gfx::Atmosphere::ground, &gfx::Atmosphere::rim}) {
        air.*part = glm::mix(air.*part, toward.*part, share);
    }
}

}  // namespace

CorridorView::CorridorView(float lane_width, const runner::PlaceDef& place)
    : lane_lines_(art::lane_lines(lane_width, lined_bays)) {
    cut_to({&place});
}

void CorridorView::cut_to(const Visit& visit) {
    here_ = visit;
    next_.reset();
    last_ = nullptr;
    winding_ = calm_ ? 0 : visit.place->winding;
    climb_ = visit.place->climb;
}

void CorridorView::open_doorway(Visit next) {
    next.entered_at =
        here_.entered_at + art::bay_length * std::floor((next.entered_at - here_.entered_at) / art::bay_length);
    open_doorway_exactly(next);
}

void CorridorView::open_doorway_exactly(Visit next) {
    next.by_doorway = true;
    next_ = next;
    since_opened_ = 0;
}

void CorridorView::redirect(const runner::PlaceDef& place, double length) {
    Visit& visit = next_ ? *next_ : here_;
    visit.place = &place;
    visit.length = length;
}

void CorridorView::settle_at(double scrolled) {
    scrolled_ = scrolled;
    since_opened_ = core::long_ago;
    winding_ = next_ ? 0 : winding_;
    climb_ = next_.value_or(here_).place->climb;
}

/// It is half a bay at most, which at a run goes unnoticed. After a seek there may be no time to ease it.
void CorridorView::slip_to_doorway(float seconds) {
    constexpr float half_life = 0.2f;
    constexpr double met_by = 70;
    constexpr double unseen = 1e-3;
    const double astray = std::remainder(next_->entered_at - here_.entered_at, double{art::bay_length});
    if (std::abs(astray) > unseen) {
        here_.entered_at += astray * (next_->entered_at - scrolled_ < met_by ? 1 : 1 - core::decay(half_life, seconds));
    }
}

void CorridorView::update(double scrolled, float seconds) {
    constexpr float bend_half_life = 0.5f;
    scrolled_ = scrolled;
    time_ += seconds;
    since_opened_ += seconds;
    if (next_) {
        slip_to_doorway(seconds);
    }
    if (next_ && scrolled - next_->entered_at > doorway_passed_z) {
        last_ = here_.place;
        here_ = *next_;
        next_.reset();
    }
    // The track straightens for a doorway, which would otherwise hide what is beyond it.
    winding_ = core::damp(winding_, calm_ || next_ ? 0 : here_.place->winding, bend_half_life, seconds);
    climb_ = core::damp(climb_, (next_ ? *next_ : here_).place->climb, bend_half_life, seconds);
}

/// A doorway rises when it is opened, or when it comes out of the distance.
Exit CorridorView::exit() const {
    constexpr float rising_seconds = 0.6f;
    const auto z = static_cast<float>(scrolled_ - next_.value_or(here_).entered_at);
    return {z,
            std::min(ui::ease_out(since_opened_ / rising_seconds), core::smoothstep(core::ramp(z, -130.0f, -104.0f)))};
}

void CorridorView::draw(gfx::DrawList& list) const {
    constexpr double slow_wind = 71;  // Metres to the radian.
    constexpr double quick_wind = 43;
    const auto wind =
        static_cast<float>(0.7 * std::sin(scrolled_ / slow_wind) + 0.3 * std::sin(scrolled_ / quick_wind));
    list.bend.by = {winding_ * wind, climb_};
    list.camera.farthest = 1.1f * sky_distance;

    const Exit door = exit();
    const float to_door = list.camera.position.z - list.camera.nearest - door.z;
    const Visit& around = next_ && to_door <= 0 ? *next_ : here_;
    list.atmosphere = air_seen_by(list.camera, *around.place);
    gfx::Color lanes = around.place->light.lanes;
    if (next_ && to_door > 0) {
        draw_both_sides(list, *next_);
        lanes = glm::mix(next_->place->light.lanes, lanes, core::ramp(to_door, 0.0f, 30.0f));
    } else {
        draw_place(list, around, {scrolled_, time_});
        const runner::PlaceDef* left_behind = next_ ? here_.place : last_;
        if (left_behind != nullptr && door.z < left_behind->light.fog_to) {
            draw_doorway(list, *left_behind, {door.z}, time_);
        }
    }
    const float join = art::bay_length * fraction((scrolled_ - here_.entered_at) / art::bay_length);
    list.add(lane_lines_, gfx::at({0, 0, lines_behind + join}),
             {.tint = gfx::dimmed(lanes, lane_brightness_), .shine = true});
    const bool near_doorway = next_ || here_.by_doorway;
    draw_motes(list, around.place->motes, near_doorway ? core::ramp(std::abs(to_door), 10.0f, 40.0f) : 1);
}

void CorridorView::draw_both_sides(gfx::DrawList& list, const Visit& next) const {
    const Exit door = exit();
    draw_place(list, here_, {scrolled_, time_, door});
    if (door.grown <= 0) {
        return;
    }
    draw_doorway(list, *here_.place, door, time_);
    const gfx::vec2 corner = art::doorway_size * gfx::vec2(0.5, door.grown);
    const gfx::Opening gap{
        {{-corner.x, 0, door.z}, {corner.x, 0, door.z}, {corner, door.z}, {-corner.x, corner.y, door.z}}};
    list.portal = {gap, air_seen_by(list.camera, *next.place)};
    // Hoppy goes through before the camera does.
    blend_light(list.atmosphere, list.portal->air, core::smoothstep(core::ramp(door.z, -4.0f, 5.0f)));
    draw_place(list, next, {.scrolled = scrolled_, .time = time_, .beyond_portal = true});
}

/// They keep beside the track, and are never over it.
void CorridorView::draw_motes(gfx::DrawList& list, const runner::Motes& motes, float presence) const {
    constexpr float loop = 48;
    for (int mote = 0; mote < motes.count; ++mote) {
        const float risen = fraction(0.377 * mote + time_ * motes.rise / motes.height);
        const float out =
            art::track_half_width - 0.3f + motes.spread * fraction(0.73 * mote) + 0.15f * std::sin(12 * risen);
        const float along = fraction(0.618 * mote + scrolled_ / loop);
        const gfx::vec3 place{mote % 2 == 0 ? -out : out, motes.height * risen, loop * (along - 1) + 6};
        const float strength = presence * std::sin(gfx::pi * risen) * core::ramp(along, 0.0f, 0.2f);
        list.sprites.blob(place, list.camera.right() * motes.size.x, list.camera.up() * motes.size.y,
                          gfx::shining(gfx::faded(motes.color, strength)));
    }
}

}  // namespace present
