#include "scenes/runner/runner_scene.hpp"

#include <fmt/core.h>

#include "scenes/worn_scarf.hpp"

namespace scenes {

RunnerScene::RunnerScene(const Services& services, const runner::RunSetup& setup, bool unranked)
    : services_(&services),
      driver_(services, setup),
      world_(driver_.playhead(), *services.bus, services.graybox, worn_scarf(services.story)),
      post_(driver_.playhead(), *services.bus),
      hud_(driver_.playhead(), *services.bus),
      quest_news_(services.story, *services.bus) {
    if (unranked) {
        driver_.recorder().mark_unranked();
    }
    driver_.begin();
}

void RunnerScene::handle(const platform::InputEvent& event) {
    const auto* press = std::get_if<platform::Press>(&event);
    if (game_over_) {
        game_over_->handle(event);
    } else if (pause_menu_ && (press == nullptr || !press->is(platform::Action::pause))) {
        services_->bus->publish(pause_menu_->handle(event));
    } else if (press != nullptr) {
        driver_.press(*press);
    }
    follow_run();
}

void RunnerScene::update(double seconds) {
    driver_.advance(seconds);
    follow_run();
    // Animation is held to the same limit as the rules, so that the two stay together on a slow frame.
    const auto shown = static_cast<float>(std::min(seconds, core::to_seconds(StepClock::most_ticks_per_frame)));
    if (pause_menu_) {
        pause_menu_->update(shown);
        return;
    }
    world_.update(shown);
    post_.update(shown);
    hud_.update(shown);
    quest_news_.update(shown);
    if (game_over_) {
        game_over_->update(shown);
    }
}

/// Opens and closes the menus to match the run.
void RunnerScene::follow_run() {
    if (!run().paused()) {
        pause_menu_.reset();
    } else if (!pause_menu_) {
        pause_menu_.emplace(*services_, [this] { driver_.set_paused(false); });
    }
    if (driver_.recorder().result() && !game_over_) {
        game_over_.emplace(*services_, driver_.recorder(), run().checkpoint());
    }
}

void RunnerScene::draw_world(gfx::DrawList& list) const {
    world_.draw(list);
    post_.draw(list);
}

void RunnerScene::draw_interface(const ui::Canvas& canvas) const {
    if (game_over_) {
        game_over_->draw(canvas);
    } else if (pause_menu_) {
        pause_menu_->draw(canvas);
    } else {
        hud_.draw(canvas.symmetric(), driver_.autopilot_on());
        quest_news_.draw(canvas.symmetric());
    }
}

void RunnerScene::interrupt() {
    driver_.set_paused(true);
    follow_run();
}

void RunnerScene::close() {
    driver_.finish_catch();
    if (game_over_) {
        game_over_->save_name();
    }
}

std::vector<std::string> RunnerScene::debug_lines() const {
    const runner::Run& now = run();
    const runner::Player& player = now.player();
    std::vector<std::string> lines{
        fmt::format("seed {}  tick {}  {} / {}", now.seed(), now.tick(), name_of(now.state()), name_of(now.phase())),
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

}  // namespace scenes
