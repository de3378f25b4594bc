#include "present/runner/tutorial/tutorial_scene.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/menu.hpp"
#include "engine/ui/prompts.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/hud/hud_layout.hpp"

namespace present {
namespace {

constexpr std::array taught_answers{Answer::left, Answer::right, Answer::jump, Answer::roll};

std::string_view lesson_for(Answer answer, bool begun, input::Device device) {
    if (answer == Answer::right && begun) {
        return "That was one lane. Now the other.";
    }
    if (device == input::Device::touch) {
        constexpr auto swipes = core::words("It is low, and its chevrons point up. Swipe up to jump.",
                                            "It hangs, and its chevrons point down. Swipe down to roll.",
                                            "It is too tall to jump. Swipe the way that it points.",
                                            "Each swipe moves you one lane. This one takes two.");
        return swipes[static_cast<std::size_t>(answer)];
    }
    constexpr auto lessons = core::words(
        "It is low, and its chevrons point up. Jump over it.", "It hangs, and its chevrons point down. Roll under it.",
        "It is too tall to jump. Go the way that it points.", "Each press moves you one lane. This one takes two.");
    return lessons[static_cast<std::size_t>(answer)];
}

/// A fingertip that comes down, slides the way of the answer and lifts, as `progress` goes from 0 to 1.
void draw_swipe(const ui::Canvas& canvas, ui::vec2 centre, Answer answer, bool high_contrast, float progress) {
    constexpr float reach = 66;
    constexpr int trail = 14;
    const ui::vec2 way = std::array<ui::vec2, 4>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}[static_cast<std::size_t>(answer)];
    const ui::vec2 start = centre - way * reach;
    const ui::vec2 tip = glm::mix(start, centre + way * reach, core::smoothstep(core::ramp(progress, 0.15f, 0.6f)));
    const ui::Canvas sheet = canvas.layer(ui::presence(progress, 0, 1, 0.12f));
    const ui::Color color = color_of(answer, high_contrast);
    for (int dot = 0; dot < trail; ++dot) {
        const float along = gfx::share(dot, trail);
        sheet.disc(glm::mix(start, tip, along), core::mix(8.0f, 22.0f, along), gfx::faded(color, 0.12f + 0.3f * along));
    }
    // The finger itself comes from below and to the right, as a thumb does.
    const ui::vec2 knuckle{34, 62};
    const ui::vec2 side = glm::normalize(ui::vec2(knuckle.y, knuckle.x));
    const ui::vec2 bone{knuckle.x, -knuckle.y};
    sheet.ring(tip, 34, 4, color);
    for (const auto& [radius, ink] : {std::pair(23.0f, ui::night), {20.0f, ui::white}}) {
        sheet.polygon({-side * radius, bone - side * radius, bone + side * radius, side * radius}, tip, 1, ink);
        sheet.disc(tip, radius, ink);
        sheet.disc(tip + knuckle, radius, ink);
    }
    sheet.disc(tip + knuckle * 0.06f, 11, gfx::faded(ui::muted, 0.6f));
}

}  // namespace

TutorialScene::TutorialScene(const Services& services, Place from)
    : services_(&services), from_(from), lessons_(services), views_(services, lessons_.playhead()) {
    lessons_.begin();
}

void TutorialScene::leave() const {
    services_->state.add_to_career({.met = {tutorial_id}});
    services_->go(from_ == Place::hub ? Route{Place::hub} : Route{Place::runner_game, runner::IntroMode::full});
}

void TutorialScene::handle(const input::InputEvent& event) {
    using enum input::Action;
    const auto given =
        std::ranges::find_if(taught_answers, [&](Answer one) { return is_press(event, action_for(one)); });
    if (!guard_.admits(event)) {
        return;
    }
    if (given != taught_answers.end() && !lessons_.finished()) {
        const bool asked = lessons_.asking().has_value();
        if (!lessons_.answer(*given) && asked) {
            since_mistake_ = 0;
            services_->bus.publish(ui::Response::moved);
        }
    } else if (is_any_click(event) && lessons_.asking()) {
        // Someone who taps is shown the swipe again.
        since_mistake_ = 0;
        since_asked_ = 0;
    } else if (is_press(event, back)) {
        services_->go({from_});
    } else if (is_press(event, accept) || is_press(event, pause)) {
        leave();
    }
}

void TutorialScene::update(double seconds) {
    const float real = StepClock::animated(seconds);
    const bool was_finished = lessons_.finished();
    views_.update(lessons_.advance(seconds));
    guard_.update(real);
    if (lessons_.finished() && !was_finished) {
        guard_.arm();
    }
    shown_ = lessons_.asking() ? lessons_.asking() : shown_;
    presence_ = core::approach(presence_, lessons_.asking() ? 1.0f : 0.0f, 6 * real);
    since_asked_ = presence_ > 0 ? since_asked_ + real : 0;
    since_mistake_ += real;
    since_finished_ += lessons_.finished() ? real : 0;
}

void TutorialScene::draw_lesson(const ui::Canvas& canvas) const {
    const float refusal = 12 * std::sin(40 * since_mistake_) * (1 - ui::ease_out(since_mistake_ / 0.4f));
    const ui::Canvas sheet = canvas.layer(presence_, {0, -14 * (1 - ui::ease_out(presence_))});
    const ui::Grid& grid = canvas.grid();
    const ui::Rect inside = hud_layout(canvas).inside;
    const saves::Comfort& comfort = lessons_.playhead().comfort;
    const gfx::TextStyle style = ui::body(24, ui::white, ui::Align::centre);
    const std::string_view lesson = lesson_for(*shown_, lessons_.learnt(*shown_), canvas.device());
    const float width = std::min(canvas.width(lesson, style) + 48, inside.width);
    const ui::Rect card{inside.centre().x - width / 2, inside.y + (grid.upright() ? 76.0f : 64.0f), width,
                        grid.upright() ? 88.0f : 52.0f};
    sheet.card(card);
    draw_lines(sheet, card.centre(), sheet.wrapped(lesson, style, card.width - 32), style);

    const ui::vec2 badge = card.at(0.5f, 1) + ui::vec2(0, grid.upright() ? 42 : 34);
    draw_answer_badge(sheet.layer(1, {refusal, 0}), badge, *shown_, comfort.high_contrast);
    if (canvas.device() == input::Device::touch) {
        constexpr float swipe_seconds = 1.4f;
        const float progress = comfort.reduced_motion ? 0.7f : std::fmod(since_asked_ / swipe_seconds, 1.0f);
        const ui::vec2 centre = grid.upright() ? inside.at(0.5f, 1) - ui::vec2(0, 150) : inside.at(0.82f, 0.62f);
        draw_swipe(sheet, centre, *shown_, comfort.high_contrast, progress);
    }
}

void TutorialScene::draw_ending(const ui::Canvas& canvas) const {
    const float entry = ui::ease_out(since_finished_ / 0.4f);
    const ui::Canvas sheet = canvas.layer(entry, {0, 20 * (1 - entry)});
    const ui::Rect inside = hud_layout(canvas).inside;
    const float width = std::min(660.0f, inside.width);
    const gfx::TextStyle style = ui::body(22, ui::white, ui::Align::centre);
    std::vector<std::string> lines;
    for (const char* advice :
         {"One hit, and the Deadline gives chase.", "Run clean to shake it off: a second hit ends the run.",
          "Glowing tokens help. Grab them."}) {
        std::ranges::move(canvas.wrapped(advice, style, width - 24), std::back_inserter(lines));
    }
    const float words_height = 32 * static_cast<float>(lines.size());
    ui::Rect card{inside.centre().x - width / 2, inside.y + 90, width, 180 + words_height};
    sheet.card(card, ui::good, ui::panel_fill, 16);
    sheet.text(card.take_top(84).at(0.5f, 0.57f), "APPROVED", ui::display(46, ui::good, ui::Align::centre));
    draw_lines(sheet, card.take_top(words_height).centre(), lines, style);

    const std::string_view onward = from_ == Place::hub ? "Done" : "Start running";
    if (canvas.device() == input::Device::touch) {
        draw_hotspot_button(sheet, card.at_most(320, 68), onward, {input::Action::accept}, true);
    } else {
        ui::draw_prompts(sheet, card.centre(), {{"Enter", "A", onward}}, ui::Align::centre);
    }
}

/// A finger's buttons are up here, where someone who has not yet learnt to swipe will not tap them.
void TutorialScene::draw_header(const ui::Canvas& canvas) const {
    constexpr float button_width = 84;
    constexpr float pip_pitch = 38;
    const HudLayout layout = hud_layout(canvas);
    ui::Rect row{layout.inside.x, layout.inside.y, layout.inside.width, layout.corner_button.height};
    const ui::Rect back = row.take_left(button_width, 8);
    const ui::Rect skip = row.take_right(button_width, 8);
    const ui::Rect header = row.at_most(340, 52);
    canvas.card(header, ui::accent);
    canvas.fitted_text({header.x + 20, header.centre().y}, "TUTORIAL", ui::display(24, ui::accent), header.width - 196);
    ui::vec2 pip{header.right() - 148, header.centre().y};
    for (const Answer answer : taught_answers) {
        draw_answer_icon(canvas.layer(lessons_.learnt(answer) ? 1 : 0.25f), pip, 15, answer,
                         lessons_.playhead().comfort.high_contrast);
        pip.x += pip_pitch;
    }
    if (lessons_.finished()) {
        return;
    }
    if (canvas.device() == input::Device::touch) {
        draw_hotspot_button(canvas, back, "Back", {input::Action::back});
        draw_hotspot_button(canvas, skip, "Skip", {input::Action::accept});
    } else {
        ui::draw_prompts(canvas, canvas.edges().at(1, 1) - ui::vec2(ui::margin, 28), {{"Enter", "Start", "Skip"}},
                         ui::Align::right);
    }
}

void TutorialScene::draw_interface(const ui::Canvas& canvas) const {
    draw_header(canvas);
    if (shown_) {
        draw_lesson(canvas);
    }
    if (lessons_.finished()) {
        draw_ending(canvas);
    }
}

}  // namespace present
