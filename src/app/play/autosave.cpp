#include "app/play/autosave.hpp"

#include "art/icons.hpp"
#include "region/events.hpp"
#include "scenes/notices.hpp"
#include "storage/run_result.hpp"
#include "ui/ease.hpp"

namespace app {

Autosave::Autosave(storage::GameState& state, core::EventBus& bus) : state_(&state), listeners_(bus) {
    listeners_.on<region::Progressed>([this](const auto&) { due_ = true; });
    listeners_.on<scenes::Route>([this](const scenes::Route& route) {
        due_ |= std::exchange(in_region_, route.place == scenes::Place::region);
        running_ = route.place == scenes::Place::runner_game;
    });
    listeners_.on<runner::PausedChanged>([this](const auto& now) { running_ = !now.paused; });
    listeners_.on<storage::RunResult>([this](const auto&) { running_ = false; });
}

void Autosave::update(double seconds, bool last) {
    since_saved_ += seconds;
    unsaved_ += in_region_ ? seconds : 0;
    // Whatever failed to be written gets one more try at the end.
    if ((due_ && !running_) || unsaved_ >= interval || (last && (due_ || in_region_ || !status_.ok()))) {
        status_ = state_->save_progress();
        due_ = false;
        unsaved_ = 0;
        since_saved_ = 0;
    }
}

void Autosave::draw(const ui::Canvas& canvas) const {
    const auto since = static_cast<float>(since_saved_);
    if (!status_.ok() && since < 8) {
        scenes::draw_notices(canvas, {"Your progress has not been saved. " + status_.message});
    } else if (status_.ok() && since < 2) {
        const ui::Canvas mark = canvas.layer(ui::presence(since, 0, 2, 0.3f));
        const ui::vec2 corner = canvas.edges().at(1, 1) - ui::margin;
        mark.polygon(art::check_mark(), corner - ui::vec2(68, 0), 8, ui::good);
        mark.text(corner, "Saved", ui::outlined(ui::body(ui::small_text, ui::white, ui::Align::right)));
    }
}

}  // namespace app
