#include "present/region/cast/hero_wake.hpp"

#include "engine/core/blend.hpp"
#include "present/common/worn_scarf.hpp"
#include "present/region/sound_scene.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr float footprint_seconds = 12;

}  // namespace

HeroWake::HeroWake(const RegionFrame& frame, core::EventBus& bus) : frame_(&frame), listeners_(bus) {
    listeners_.on<HeroTrod>([this](const HeroTrod&) { tread(); });
}

void HeroWake::tread() {
    constexpr float on_the_ground = 0.15f;
    const physics::CharacterState body = frame_->now(frame_->region->hero().body());
    const region::Land& land = frame_->region->land();
    const gfx::vec2 place = region::plan_of(body.position);
    if (footing_at(land, body.position) == Underfoot::snow && body.position.y < land.height_at(place) + on_the_ground) {
        const gfx::vec2 ahead = region::heading(body.yaw);
        side_ = -side_;
        prints_.push_back({place + ahead * 0.2f + region::right_hand(ahead) * (0.13f * side_), ahead});
    }
}

void HeroWake::update(float seconds) {
    constexpr gfx::vec3 neck{0, 0.85, 0};
    trail_.update(worn_scarf(frame_->region->story()), frame_->now(frame_->region->hero().body()).position + neck,
                  gfx::vec3(0), seconds);
    for (Footprint& print : prints_) {
        print.age += seconds;
    }
    while (!prints_.empty() && prints_.front().age > footprint_seconds) {
        prints_.pop_front();
    }
}

void HeroWake::draw(gfx::DrawList& list) const {
    const region::Land& land = frame_->region->land();
    const gfx::Color hollow = gfx::rgb(land.record().look.grass) * list.atmosphere.sky * gfx::Color(0.5, 0.6, 0.8, 1);
    for (const Footprint& print : prints_) {
        const float depth = 0.85f * (1 - core::ramp(print.age, footprint_seconds / 2, footprint_seconds));
        const auto corner = [&](float aside, float along) {
            const gfx::vec2 offset = region::right_hand(print.ahead) * (0.14f * aside) + print.ahead * (0.27f * along);
            return gfx::FlatVertex{land.on_ground(print.at + offset) + gfx::vec3(0, 0.03f, 0),
                                   gfx::covering(gfx::faded(hollow, depth)),
                                   {aside, along}};
        };
        list.decals.quad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
    }
    trail_.draw(list);
}

}  // namespace present
