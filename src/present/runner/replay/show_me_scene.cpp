#include "present/runner/replay/show_me_scene.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/prompts.hpp"
#include "present/art/icons.hpp"
#include "present/common/shading.hpp"
#include "present/runner/drive/deeds.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/hud/status.hpp"

namespace present {
namespace {

constexpr ui::Rect press_strip{176, 592, 928, 86};
/// An act stands still for this long at each end, so that the eye can find its place.
constexpr float act_pause = 0.7f;

}  // namespace

ShowMeScene::ShowMeScene(const Services& services, RunRequest request)
    : services_(&services),
      request_(std::move(request)),
      way_(referee::find_way_through(services.rules_for(request_.so_far), request_.so_far)),
      leg_start_(request_.so_far.ticks() - request_.so_far.legs.back().ticks),
      player_(services, request_.so_far),
      views_(services, player_.playhead()) {
    services.bus.publish(Credit{false});
    begin(Act::what_happened);
}

std::vector<ui::Button> ShowMeScene::offers() {
    std::vector<ui::Button> buttons{{"Practise It", [this] { services_->go(practise_from(request_, way_.from)); }},
                                    {"Watch Again", [this] { begin(Act::what_happened); }},
                                    {"Retry", [this] { services_->go(retry(request_)); }},
                                    {"Menu", [this] { services_->go({Place::runner_menu}); }}};
    runner::Events ignored;
    if (runner::run_at_end(services_->rules_for(request_.so_far), request_.so_far, ignored).checkpoint()) {
        buttons.insert(buttons.begin() + 2,
                       {"Retry Boss", [this] { services_->go(retry_boss(run().rules(), request_)); }});
    }
    const float pitch = (press_strip.width + 12) / static_cast<float>(buttons.size());
    return ui::lined_up(std::move(buttons), {press_strip.x, 138, pitch - 12, 56}, {pitch, 0});
}

void ShowMeScene::begin(Act act) {
    act_ = act;
    age_ = 0;
    ended_ = 0;
    if (act == Act::offer) {
        guard_.arm();
    }
    player_.load(act == Act::way_through ? way_.replay : request_.so_far, leg_start_ + way_.from);
    views_.settle();
}

void ShowMeScene::move_on() {
    begin(act_ == Act::what_happened && way_.skill ? Act::way_through : Act::offer);
}

core::Ticks ShowMeScene::act_end() const {
    return act_ == Act::way_through ? way_.replay.legs.back().ticks : way_.catch_at;
}

void ShowMeScene::handle(const input::InputEvent& event) {
    if (is_press(event, input::Action::retry)) {
        services_->go(quick_retry(request_));
    } else if (ui::is_choice(event) && !guard_.admits(event)) {
        return;
    } else if (is_press(event, input::Action::back)) {
        act_ == Act::offer ? services_->go({Place::runner_menu}) : begin(Act::offer);
    } else if (act_ == Act::offer) {
        services_->bus.publish(menu_.handle(event));
    } else if (is_press(event, input::Action::accept) || is_click(event, ui::stage)) {
        move_on();
    }
}

void ShowMeScene::update(double seconds) {
    constexpr double slow_motion = 0.6;
    const float real = StepClock::animated(seconds);
    age_ += real;
    guard_.update(real);
    if (act_ == Act::offer) {
        menu_.update(real);
    } else if (run().tick() >= act_end() || player_.done()) {
        ended_ += real;
        if (ended_ > act_pause) {
            move_on();
        }
    } else if (age_ > act_pause) {
        const double played = real * std::min(slow_motion, services_->settings().comfort.speed());
        player_.advance(played, leg_start_ + act_end());
        views_.update(static_cast<float>(played));
    }
}

void ShowMeScene::draw_title(const ui::Canvas& canvas) const {
    const std::array titles{"WHAT HAPPENED", "THE WAY THROUGH", "YOUR TURN"};
    const std::array colors{ui::danger, ui::good, ui::accent};
    const std::array remarks{
        "Your last seconds, slowed down",
        way_.skill == referee::Skill::human ? "With a person's reflexes" : "It takes perfect timing from here",
        way_.skill ? "Take over from this moment, as often as you like"
                   : "Under these rules, the referee found no way through"};
    const auto index = static_cast<std::size_t>(act_);
    const float entry = ui::ease_out(age_ / 0.3f);
    const ui::Canvas sheet = canvas.layer(entry, {0, -16 * (1 - entry)});
    sheet.card({330, 24, 620, 100}, colors[index]);
    sheet.text({640, 60}, titles[index], ui::display(40, colors[index], ui::Align::centre));
    sheet.fitted_text({640, 100}, remarks[index], ui::body(20, ui::white, ui::Align::centre), 580);
}

void ShowMeScene::draw_presses(const ui::Canvas& canvas) const {
    const bool high_contrast = services_->settings().comfort.high_contrast;
    const core::Ticks last = std::max(way_.replay.legs.back().ticks, way_.catch_at + 1);
    const ui::Rect axis{press_strip.x + 150, press_strip.y + 8, press_strip.width - 184, press_strip.height - 16};
    const auto point_at = [&](core::Ticks tick, float down) {
        return axis.at(gfx::share(tick - way_.from, last - way_.from), down);
    };
    const auto draw_lane = [&](std::string_view name, float down, const runner::Replay& replay, bool playing) {
        canvas.text({press_strip.x + 24, axis.at(0, down).y}, name, ui::body(22, playing ? ui::white : ui::muted));
        canvas.fill(ui::centred(axis.at(0.5f, down), axis.width, 3), ui::well);
        for (const auto& [tick, input] : replay.legs.back().inputs) {
            const auto since = static_cast<float>(core::to_seconds(run().tick() - tick));
            const bool shown = tick >= way_.from && (act_ != Act::what_happened || &replay == &request_.so_far);
            for (const Answer answer : shown ? answers_in(input) : std::vector<Answer>()) {
                draw_answer_icon(canvas, point_at(tick, down), 16, answer, high_contrast);
                draw_answer_badge(canvas.layer(playing ? ui::presence(since, 0, 0.3f, 0.04f) : 0), {640, 168}, answer,
                                  high_contrast);
            }
        }
    };
    canvas.card(press_strip);
    draw_lane("You", 0.25f, request_.so_far, act_ == Act::what_happened);
    draw_lane("Referee", 0.75f, way_.replay, act_ == Act::way_through);
    for (const gfx::Outline& stroke : art::cross_mark()) {
        canvas.polygon(stroke, point_at(way_.catch_at, 0.25f), 14, ui::danger);
    }
    canvas.fill(ui::centred(point_at(std::min(run().tick(), last), 0.5f), 3, axis.height), ui::white);
}

void ShowMeScene::draw_interface(const ui::Canvas& canvas) const {
    const ui::Canvas screen = canvas.symmetric();
    shade_foot(screen);
    draw_title(screen);
    draw_presses(screen);
    std::vector<ui::Prompt> prompts{{"Enter", "A", "Next"}};
    if (act_ == Act::offer) {
        menu_.draw(screen, guard_.open());
        prompts = {{"← →", "D-pad", "Choose"}, ui::select_prompt, {"Esc", "B", "Menu"}};
    }
    prompts.insert(prompts.begin(), quick_retry_prompt);
    ui::draw_prompts(screen, {ui::stage.centre().x, 698}, prompts, ui::Align::centre);
}

}  // namespace present
