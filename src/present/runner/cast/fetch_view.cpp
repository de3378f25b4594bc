#include "present/runner/cast/fetch_view.hpp"

#include "engine/core/damping.hpp"
#include "present/art/folk/terrier.hpp"
#include "present/art/rigs/folk_rigs.hpp"

namespace present {
namespace {

/// His jaws are then level with Hoppy, where commits are taken, and the two can swap lanes without meeting.
constexpr float fetch_z = 0.8f;
constexpr float fetch_entry_z = 8;

const anim::Rig& fetch_rig() {
    static const anim::Rig rig = art::terrier_rig();
    return rig;
}

const art::Costume& fetch_costume() {
    static const art::Costume costume = art::terrier_costume();
    return costume;
}

}  // namespace

FetchView::FetchView(const Playhead& playhead, bool runs_in)
    : playhead_(&playhead), figure_(fetch_costume()), treadmill_(fetch_rig()) {
    footing_.position = {lane_x(), 0, runs_in ? fetch_entry_z : fetch_z};
    update(0);
}

float FetchView::lane_x() const {
    const runner::Run& run = playhead_->run;
    return static_cast<float>(runner::lane_x(run.tuning().lane_width, run.ship()->companion_lane));
}

void FetchView::update(float seconds) {
    constexpr float lane_half_life = 0.06f;
    constexpr float arrival_half_life = 0.2f;
    constexpr float crabwise = 0.22f;  // Radians toward the middle, so that more than his tail shows.
    time_ += seconds;
    const gfx::vec3 place{core::damp(footing_.position.x, lane_x(), lane_half_life, seconds), 0,
                          core::damp(footing_.position.z, fetch_z, arrival_half_life, seconds)};
    footing_ = leaper_.step(*playhead_, place, lane_x(), seconds);
    footing_.yaw = crabwise * std::clamp(place.x, -1.0f, 1.0f) - 0.2f * (lane_x() - place.x);

    const art::Trick trick = footing_.speed > 0 ? art::Trick::trotting : art::Trick::sitting;
    stance_.update(static_cast<int>(trick), art::terrier_stance(trick, time_), 0.35f, seconds);
    treadmill_.update(footing_, {std::nullopt, stance_.overlays()}, seconds);
}

void FetchView::draw(gfx::DrawList& list) const {
    draw_on_ground(list, footing_.ground, footing_.position.z, leaper_.tilt(), [&] {
        figure_.draw(list, animator(), time_, {.casts_shadow = false});
        list.pool(footing_.position, {0.4, 0.65}, gfx::covering({0, 0, 0.04, 0.7}));
    });
}

}  // namespace present
