#include "present/region/drive/region_driver.hpp"

#include <utility>

#include "data/recording/run_recorder.hpp"
#include "sim/region/story/conditions.hpp"

namespace present {

RegionDriver::RegionDriver(const region::RegionDef& record, region::Story& story, core::EventBus& bus)
    : bus_(&bus),
      land_(region::as_it_stands(record, *story.content, *story.progress)),
      region_(land_, story, events_),
      listeners_(bus) {
    listeners_.on<region::MonsterHurt>([this](const auto& hurt) { clock_.hit_stop(hurt.by_hero ? 0.055 : 0); });
    listeners_.on<region::MonsterDefeated>([this](const auto&) { clock_.hit_stop(0.09); });
    listeners_.on<region::HeroStruck>([this](const auto& struck) {
        if (struck.touched()) {
            clock_.hit_stop(struck.defence == region::Defence::parried ? StepClock::longest_hit_stop : 0.07);
        }
    });
    publish();
}

float RegionDriver::advance(double seconds, float view_yaw) {
    const double lag_before = clock_.lag();
    const int due = clock_.advance(seconds);
    for (int tick = 0; tick < due; ++tick) {
        const region::Controls played = latch_.take(view_yaw);
        bus_->publish(recording::TickReached{++ticks_});
        region_.step(pilot_ ? pilot_(region_) : played, events_);
        publish();
    }
    frame_.blend = static_cast<float>(1 - clock_.lag());
    return static_cast<float>((due + lag_before - clock_.lag()) * core::tick_seconds);
}

void RegionDriver::work_menus(const referee::Decision& decision) {
    referee::work_menus(decision, region_, events_);
    publish();
}

/// The list is emptied first, because a listener may give a command.
void RegionDriver::publish() {
    bus_->publish_all(std::exchange(events_, {}));
}

}  // namespace present
