#include "present/runner/world_view.hpp"

#include "present/runner/boss/telegraphs.hpp"
#include "present/runner/course/course_moment.hpp"
#include "present/runner/world/dim_scenery.hpp"

namespace present {

WorldView::WorldView(const Playhead& playhead, core::EventBus& bus, bool graybox, const art::Scarf& scarf)
    : playhead_(&playhead),
      camera_(playhead, bus),
      corridor_(static_cast<float>(playhead.run.tuning().lane_width), playhead.run.place()),
      set_pieces_(playhead),
      ship_(playhead, bus, graybox),
      hazards_(playhead, bus, graybox),
      pickups_(playhead.run.rules().catalog, graybox),
      chase_(playhead, bus, graybox, scarf),
      boss_(playhead, bus, graybox),
      strikes_(playhead, bus),
      effects_(playhead, bus) {
    if (playhead.run.progress()) {
        course_itinerary_.emplace(playhead, bus, corridor_);
        course_.emplace(playhead, graybox);
    } else {
        itinerary_.emplace(playhead, bus, corridor_);
    }
}

void WorldView::update(float seconds) {
    // The clock wraps before a float loses fine detail, on a whole number of turns so that no sine jumps.
    constexpr float ambient_loop = 1000 * gfx::turn;
    const float ambient = seconds * playhead_->time_factor();
    time_ = std::fmod(time_ + ambient, ambient_loop);
    camera_.update(seconds);
    if (itinerary_) {
        itinerary_->update();
    }
    corridor_.set_calm(playhead_->comfort.reduced_motion);
    if (course_itinerary_) {
        corridor_.set_lane_brightness(1 + 0.25f * beat_pulse(*playhead_));
        course_itinerary_->update(seconds);
    } else {
        corridor_.update(playhead_->scrolled(), seconds);
    }
    ship_.update(ambient);
    hazards_.update(ambient);
    chase_.update(ambient);
    boss_.update(ambient);
    strikes_.update(ambient);
    effects_.update(ambient);
}

void WorldView::draw(gfx::DrawList& list, float aspect, float widening) const {
    const runner::Run& run = playhead_->run;
    list.camera = zoomed(camera_.camera(aspect), widening);
    corridor_.draw(list);
    if (course_) {
        course_->draw_scenery(list);
    }
    set_pieces_.draw_scenery(list, time_);
    if (playhead_->comfort.high_contrast) {
        dim_scenery(list);
    }
    set_pieces_.draw_guides(list, time_);
    if (run.encounter() && run.state() == runner::State::running) {
        draw_telegraphs(list, lane_warnings(run.encounter()->attacks()), static_cast<float>(run.tuning().lane_width),
                        playhead_->comfort);
    }
    if (course_) {
        course_->draw(list, time_);
    }
    ship_.draw(list);
    hazards_.draw(list, time_);
    pickups_.draw(list, *playhead_, time_);
    chase_.draw(list);
    boss_.draw(list);
    strikes_.draw(list);
    effects_.draw(list);
}

}  // namespace present
