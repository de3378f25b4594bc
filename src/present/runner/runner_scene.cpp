#include "present/runner/runner_scene.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "present/runner/hud/ship/ship_layout.hpp"
#include "present/runner/hud/status.hpp"

namespace present {
namespace {

constexpr float countdown_beat = 0.6f;
/// A track is tried over and over, so its result waits for only the start of the catch.
constexpr float catch_seen_seconds = 0.8f;
/// For as long again, tapping that began in play is ignored. After that it is a player in a hurry to go on.
constexpr float tapping_guard_seconds = catch_seen_seconds;

}  // namespace

RunnerScene::RunnerScene(const Services& services, RunRequest request)
    : services_(&services),
      request_(TrackVisit::take_over(services, as_of(std::move(request), services.today()))),
      driver_(services, request_),
      views_(services, driver_.playhead()),
      quest_news_(services.story, services.bus),
      report_(services, driver_.playhead(), driver_.recorder().board()),
      countdown_(run().tick() > 0 && !run().progress() ? 3 * countdown_beat : 0) {
    driver_.begin();
    if (run().ship()) {
        tips_.emplace(services.state, run());
    }
    if (request_.ghost) {
        ghost_.emplace(driver_.playhead(), *request_.ghost, services.bus);
    } else if (request_.visit && request_.visit->best_run()) {
        best_run_ = request_.visit->best_run();
        best_run_->name = "your best";
        ghost_.emplace(driver_.playhead(), *best_run_, services.bus);
    }
}

bool RunnerScene::takes_retry() const {
    return run().progress() ? !pause_menu_ || !pause_menu_->in_settings() : run().caught() && !wants_text();
}

void RunnerScene::handle(const input::InputEvent& event) {
    const auto* press = std::get_if<input::Press>(&event);
    const bool pauses = press != nullptr && press->is(input::Action::pause);
    // The mouse plays no part in a run, so a click is always meant.
    const bool stray = press != nullptr && !guard_.admits(event);
    if (takes_retry() && is_press(event, input::Action::retry)) {
        services_->go(quick_retry(request_));
    } else if (track_result_ || ending_ || game_over_) {
        if (!stray) {
            handle_after_run(event);
        }
    } else if (pause_menu_ && (!pauses || press->works_menus() || pause_menu_->in_settings())) {
        services_->bus.publish(stray ? ui::Response::none : pause_menu_->handle(event));
    } else if (press != nullptr && (pauses || countdown_ == 0)) {
        driver_.press(*press);
    }
    follow_run();
    if (pauses && !ending_ && !game_over_ && !track_result_) {
        guard_.disarm();
    }
}

void RunnerScene::handle_after_run(const input::InputEvent& event) {
    if (track_result_) {
        track_result_->handle(event);
    } else if (ending_) {
        ending_->handle(event);
    } else {
        game_over_->handle(event);
    }
}

void RunnerScene::update(double seconds) {
    const float real = StepClock::animated(seconds);
    guard_.update(static_cast<float>(seconds));
    driver_.advance(countdown_ > 0 ? 0 : seconds);
    if (request_.visit) {
        request_.visit->work(seconds, !wants_pointer() && !run().released());
    }
    follow_run();
    if (pause_menu_) {
        pause_menu_->update(real);
        // A change of settings shows at once.
        views_.update(0);
        return;
    }
    countdown_ = std::max(countdown_ - real, 0.0f);
    const float shown = StepClock::animated(seconds * driver_.playhead().comfort.speed());
    views_.update(shown);
    if (ghost_) {
        ghost_->update(shown);
    }
    quest_news_.update(real);
    if (tips_) {
        tips_->update(real, !driver_.autopilot_on() && countdown_ == 0);
    }
    if (ending_) {
        ending_->update(real);
    }
    if (game_over_) {
        game_over_->update(real);
    }
    if (track_result_) {
        track_result_->update(real);
    }
}

/// Opens and closes the menus to match the run.
void RunnerScene::follow_run() {
    if (!run().paused()) {
        pause_menu_.reset();
    } else if (!pause_menu_) {
        pause_menu_.emplace(*services_, run(), retry(request_), [this] { driver_.set_paused(false); });
        guard_.arm();
    }
    if (tips_ && !run().controls_enabled()) {
        tips_->remember();
    }
    if (request_.visit) {
        follow_track();
        return;
    }
    if (!driver_.recorder().result() || game_over_ || (ending_ && !ending_->over())) {
        return;
    }
    if (run().released() && !ending_) {
        ending_.emplace(*services_, run());
    } else {
        ending_.reset();
        request_.so_far = driver_.replay();
        game_over_.emplace(*services_, driver_.recorder(), report_, request_);
    }
    guard_.arm();
}

void RunnerScene::follow_track() {
    if (const std::optional<referee::Medals>& medals = request_.visit->medals();
        medals && driver_.recorder().ranked()) {
        views_.hud().set_medals(*medals);
    }
    const bool catch_seen = run().caught() && driver_.playhead().seconds_since_caught() >= catch_seen_seconds;
    if (!track_result_ && (catch_seen || driver_.recorder().result())) {
        request_.visit->settle(driver_.recorder());
        track_result_.emplace(*services_, driver_, report_, request_);
        guard_.arm(tapping_guard_seconds);
    }
}

void RunnerScene::draw_world(gfx::DrawList& list) const {
    views_.draw_world(list);
    if (ghost_) {
        ghost_->draw(list);
    }
}

void RunnerScene::draw_interface(const ui::Canvas& canvas) const {
    if (game_over_) {
        game_over_->draw(canvas, guard_.open());
    } else if (track_result_) {
        track_result_->draw(canvas, guard_.open());
    } else if (ending_) {
        ending_->draw(canvas, guard_.open());
    } else if (pause_menu_) {
        pause_menu_->draw(canvas);
    } else {
        draw_play(canvas);
    }
}

bool RunnerScene::tip_fills_foot(const ui::Grid& grid) const {
    return tips_ && (tips_->tip() || tips_->lesson()) && tips_at_foot(grid, run()) && grid.upright();
}

/// In Ship It it makes way for the pop-ups, and for a tip at the foot of an upright picture.
void RunnerScene::draw_quest_news(const ui::Canvas& canvas, std::int64_t score_to_beat) const {
    if (!tips_) {
        quest_news_.draw(canvas);
    } else if (!tip_fills_foot(canvas.grid())) {
        quest_news_.draw(canvas, ship_layout(canvas, below_score(canvas, run(), score_to_beat)).pop_ups.bottom());
    }
}

/// In line with the pause button and away from the thumbs, below where a fight or a pursuit has its panel.
void RunnerScene::draw_restart_button(const ui::Canvas& canvas) {
    constexpr float gap = 8;
    const HudLayout layout = hud_layout(canvas);
    ui::Rect place = layout.corner_button;
    place.y = canvas.grid().upright() ? layout.boss_bar.bottom() + 6 * gap : layout.pursuit.bottom() + gap;
    draw_hotspot_button(canvas, place, "", {input::Action::retry});
    canvas.polygon(art::open_ring({0, 0}, 1, 0.68f, 0.6f, 1.3f), place.centre(), 16, ui::white);
    canvas.polygon({{-0.1, 0.25}, {0.75, 0.62}, {0.1, 1.35}}, place.centre(), 16, ui::white);
}

void RunnerScene::draw_play(const ui::Canvas& canvas) const {
    const std::int64_t score_to_beat = driver_.recorder().ranked() ? report_.score_to_beat() : 0;
    views_.hud().draw(canvas, driver_.autopilot_on() ? Driver::autopilot : Driver::player, score_to_beat,
                      tips_ ? &*tips_ : nullptr);
    draw_quest_news(canvas, score_to_beat);
    if (run().controls_enabled() && run().phase() != runner::Phase::stage_clear) {
        // The autopilot's own prompt says as much while it is on.
        if (!driver_.autopilot_on() || driver_.replay().marks != runner::Marks{runner::Mark::autopilot}) {
            draw_marks(canvas, driver_.replay().marks);
        }
        // A track usually has a ghost, even while its player is still being given tips.
        if (ghost_ && !(run().progress() && tip_fills_foot(canvas.grid()))) {
            ghost_->draw_gap(canvas);
        }
    }
    if (run().progress() && !run().caught() && canvas.device() == input::Device::touch) {
        draw_restart_button(canvas);
    }
    if (countdown_ > 0) {
        const float beats = std::ceil(countdown_ / countdown_beat);
        const float size = 140 * core::mix(0.5f, 1.0f, ui::ease_out_back(3 * (beats - countdown_ / countdown_beat)));
        canvas.text(headline_place(canvas.grid(), 200), fmt::format("{:.0f}", beats),
                    ui::outlined(ui::display(size, ui::white, ui::Align::centre)));
    }
}

void RunnerScene::interrupt() {
    driver_.set_paused(true);
    follow_run();
}

void RunnerScene::hide() {
    if (run().state() == runner::State::caught || run().released() || game_over_) {
        close();
        follow_run();
    }
}

void RunnerScene::close() {
    driver_.close();
    if (request_.visit) {
        request_.visit->settle(driver_.recorder());
    }
    if (tips_) {
        tips_->remember();
    }
    if (game_over_) {
        game_over_->save_name();
    }
}

std::vector<std::string> RunnerScene::debug_lines() const {
    const runner::Run& now = run();
    const runner::Player& player = now.player();
    std::vector<std::string> lines{
        fmt::format("seed {}  tick {}  {} / {}", now.seed(), now.tick(), core::name_of(now.state()),
                    core::name_of(now.phase())),
        fmt::format("stage {}  {:.0f} of {:.0f} m  difficulty {:.2f}  {:.2f} m/s", now.stage().index,
                    now.stage().distance, now.stage().target, now.pace().difficulty(now.tuning()), now.pace().speed()),
        fmt::format("lane {}  x {:+.2f}  y {:.2f}  hp {}  threat {:.2f}", player.lane(), player.x(), player.y(),
                    now.health().hp(), now.health().threat()),
        fmt::format("{} hazards  {} pickups", now.track().hazards.size(), now.track().pickups.size())};
    if (const auto& fight = now.encounter()) {
        lines.push_back(
            fmt::format("{}  hp {}/{}  phase {}", fight->boss().kind, fight->hp(), fight->max_hp(), fight->phase()));
        for (const runner::AnnouncedAttack& attack : fight->attacks()) {
            lines.push_back(fmt::format("  {}  lanes {:03b}  lands in {} ticks", attack.attack.shape().variant,
                                        attack.shown_lanes(), attack.attack.enter - attack.age));
        }
    }
    return lines;
}

}  // namespace present
