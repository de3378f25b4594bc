#include "present/runner/replay/ghost.hpp"

#include <fmt/core.h>

#include "engine/core/blend.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/drive/deeds.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "present/runner/world/chase_view.hpp"
#include "sim/region/records/deeds.hpp"

namespace present {

Ghost::Ghost(const Playhead& live, const runner::Replay& replay, core::EventBus& bus)
    : live_(&live), replay_(&replay), bus_(&bus), playback_(live.run.rules(), replay, events_) {
    update(0);
}

std::int64_t Ghost::points_gap() const {
    return live_->run.score().points() - playback_.run().score().points();
}

double Ghost::distance_gap() const {
    return live_->run.tallies().distance - playback_.run().tallies().distance;
}

/// By `elapsed`, which leaves out the two intros and carries through a boss retry.
void Ghost::keep_up() {
    while (!stopped() && playback_.run().elapsed() < live_->run.elapsed()) {
        playback_.step(events_);
        for (const runner::Event& event : events_) {
            if (const auto* did = std::get_if<runner::PlayerAction>(&event); did != nullptr && presence_ > 0) {
                act_out(did->action, hoppy_);
            }
        }
        // Only its last two ticks are drawn between.
        if (playback_.run().elapsed() + 1 >= live_->run.elapsed()) {
            playhead_.advance([this](runner::Run& run) { run = playback_.run(); });
        }
    }
    playhead_.lag = stopped() ? 0 : live_->lag;
    if (run().caught() && points_gap() > 0 && !std::exchange(beaten_, true)) {
        bus_->publish(Feat{region::deed::ghost_beaten});
    }
}

void Ghost::update(float seconds) {
    constexpr float fade_seconds = 0.4f;
    constexpr double farthest_ahead = -60;
    constexpr double farthest_behind = 3;
    constexpr double head_start = 1.1;  // So that Hoppy does not hide a ghost that is level.
    keep_up();
    const double z = distance_gap() - head_start;
    const bool racing = live_->run.elapsed() > 0 && live_->run.state() == runner::State::running && !live_->run.held();
    const bool in_sight = racing && !stopped() && z > farthest_ahead && z < farthest_behind;
    presence_ = core::approach(presence_, in_sight ? 1.0f : 0.0f, seconds / fade_seconds);
    if (presence_ == 0) {
        hoppy_.reset();
        return;
    }
    HoppyMotion motion = hoppy_motion(playhead_);
    motion.footing.position.z = static_cast<float>(z);
    motion.footing.ground.move(static_cast<float>(z));
    motion.footing.scrolled = live_->scrolled();
    hoppy_.update(motion, seconds);
}

void Ghost::draw(gfx::DrawList& list) const {
    if (presence_ > 0) {
        hoppy_.draw_spectral(list, presence_);
    }
}

void Ghost::draw_gap(const ui::Canvas& canvas) const {
    const ui::Rect card = hud_layout(canvas).ghost;
    const ui::Rect inner = card.grown(-16);
    const std::int64_t gap = points_gap();
    const ui::Color behind = gap == 0 ? ui::white : ui::danger;
    const long metres = std::lround(distance_gap());
    const std::string apart = metres == 0 ? "Abreast" : fmt::format("{:+} m", metres);
    // On a track the two are always abreast, and what counts is the score at the line.
    const std::string place = run().progress() ? grouped(replay_->claims.score) : apart;
    canvas.card(card, ghost_color);
    canvas.fitted_text(inner.at(0, 0.12f), "vs " + unicode::isolated(replay_->name),
                       ui::body(ui::small_text, ghost_color), inner.width);
    canvas.fitted_text(inner.at(0, 0.8f), (gap > 0 ? "+" : "") + grouped(gap),
                       ui::mono(28, gap > 0 ? ui::good : behind), 0.57f * inner.width);
    const std::string_view ending = beaten_ ? "Beaten" : "Ended";
    canvas.fitted_text(inner.at(1, 0.8f), stopped() ? ending : place,
                       ui::mono(ui::small_text, ui::muted, ui::Align::right), 0.41f * inner.width);
}

}  // namespace present
