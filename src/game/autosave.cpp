#include "game/autosave.hpp"

#include "data/recording/run_result.hpp"
#include "engine/ui/ease.hpp"
#include "present/art/icons.hpp"
#include "sim/region/events.hpp"

namespace game {

Autosave::Autosave(saves::GameState& state, region::Story& story, core::EventBus& bus)
    : state_(&state), story_(&story), bus_(&bus), listeners_(bus) {
    listeners_.on<region::Progressed>([this](const auto&) { due_ = true; });
    listeners_.on<present::Route>([this](const present::Route& route) {
        due_ |= std::exchange(in_region_, route.place == present::Place::region);
        between_runs_ = true;
        in_scene_ = false;
        running_ = route.place == present::Place::runner_game;
    });
    listeners_.on<region::ShotBegan>([this](const auto&) { in_scene_ = true; });
    listeners_.on<region::SceneEnded>([this](const auto&) { in_scene_ = false; });
    listeners_.on<runner::PausedChanged>([this](const auto& now) { running_ = !now.paused; });
    listeners_.on<recording::RunResult>([this](const auto&) { running_ = false; });
}

void Autosave::update(double seconds, bool last) {
    since_saved_ += in_scene_ && status_.ok() ? 0 : seconds;
    unsaved_ += in_region_ ? seconds : 0;
    const bool can_wait_for_disk = std::exchange(between_runs_, false) || !running_;
    // Whatever failed to be written gets one more try at the end.
    if ((due_ && can_wait_for_disk) || unsaved_ >= interval || (last && (due_ || in_region_ || !status_.ok()))) {
        status_ = state_->save_progress();
        due_ = false;
        unsaved_ = 0;
        since_saved_ = 0;
        if (in_region_) {
            // Another copy's play may have come in with the save, and met a step.
            region::Events events;
            story_->catch_up(events);
            bus_->publish_all(events);
        }
    }
}

void Autosave::draw(const ui::Canvas& canvas) const {
    const float shown = ui::presence(static_cast<float>(since_saved_), 0, status_.ok() ? 2 : 8, 0.3f);
    // In a run the corner is the HUD's.
    if (shown <= 0 || running_ || (in_scene_ && status_.ok())) {
        return;
    }
    const ui::Canvas mark = canvas.layer(shown);
    // On a phone, buttons reach into the corner, and leave room for only the tick.
    if (status_.ok() && (canvas.grid().upright() || canvas.grid().is_short())) {
        const ui::vec2 centre = canvas.edges().at(1, 1) - 14.0f;
        mark.disc(centre, 12, ui::night);
        mark.polygon(art::check_mark(), centre, 7, ui::good);
        return;
    }
    const ui::vec2 corner = canvas.edges().at(1, 1) - ui::margin;
    if (status_.ok()) {
        mark.polygon(art::check_mark(), corner - ui::vec2(mark.width("Saved", ui::body(ui::small_text)) + 14, 0), 8,
                     ui::good);
    }
    mark.text(corner, status_.ok() ? "Saved" : "Your progress has not been saved",
              ui::outlined(ui::body(ui::small_text, status_.ok() ? ui::white : ui::danger, ui::Align::right)));
}

}  // namespace game
