#include "present/runner/tutorial/tip_card.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/prompts.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/hud/ship/notices.hpp"

namespace present {
namespace {

constexpr float tip_seconds = 3.6f;
/// After this it counts as read, and an urgent one may take its place.
constexpr float tip_reading_seconds = 2;
constexpr float quiet_between_tips = 1.5f;
constexpr ui::Color tip_ink = gfx::rgb(0x8fd8ff);

/// No less than the key cap takes, which names the presses of a finger or a pad by their shared word only once.
float tip_prompt_room(const ui::Canvas& canvas, input::Actions presses) {
    float room = 0;
    for (const input::Control& control : input::controls()) {
        if (presses.has(control.action)) {
            const std::string label = canvas.bindings().label(control.action, canvas.device());
            const bool shared = room > 0 && (label.starts_with("Swipe ") || label.starts_with("D-pad "));
            room += canvas.width(shared ? label.substr(label.find(' ')) : ' ' + label, ui::body(ui::small_text));
        }
    }
    return room > 0 ? room + 26 : 0;
}

}  // namespace

void TipCard::update(float seconds, bool at_the_controls) {
    age_ += seconds;
    teach_moves(at_the_controls);
    const bool free = at_the_controls && !lesson() && run_->controls_enabled() && set_piece_banner_presence(*run_) == 0;
    if (tip_ && (!free || run_->phase() != phase_ || age_ >= tip_seconds)) {
        tip_.reset();
        age_ = 0;
    }
    if (tip_ && age_ >= tip_reading_seconds && !known(tip_->id)) {
        read_.insert(tip_->id);
    }
    if (free && (!tip_ || age_ >= tip_reading_seconds)) {
        take_up_next();
    }
}

std::optional<std::string> TipCard::next_pass(Answer answer) const {
    for (int pass = 1; pass <= move_tip_passes && !knows_move(state_->career(), answer); ++pass) {
        if (std::string id = move_tip_id(answer, pass); !known(id)) {
            return id;
        }
    }
    return std::nullopt;
}

void TipCard::teach_moves(bool at_the_controls) {
    // The dodge hints name every move already.
    if (!run_->progress() || !at_the_controls || !run_->controls_enabled() || state_->settings().comfort.dodge_hints) {
        moves_.stop();
    } else if (const auto passed = moves_.update(*run_, [this](Answer answer) { return next_pass(answer); })) {
        read_.insert(*passed);
    }
}

void TipCard::remember() {
    for (const std::string& id : read_) {
        state_->learn(id);
    }
    read_.clear();
}

void TipCard::take_up_next() {
    const bool rested = !tip_ && (age_ >= quiet_between_tips || phase_ == runner::Phase::idle);
    for (Tip& due : tips_due(*run_)) {
        if ((due.urgent || rested) && !known(due.id)) {
            tip_ = std::move(due);
            phase_ = run_->phase();
            age_ = 0;
            return;
        }
    }
}

void TipCard::draw(const ui::Canvas& canvas, ui::Rect room, bool at_foot) const {
    constexpr float padding = 14;
    constexpr float badge_room = 34;
    if (const std::optional<Question> question = lesson()) {
        draw_timed_answer(canvas, {room.centre().x, room.y + (at_foot ? -44.0f : 32.0f)}, *question,
                          state_->settings().comfort.high_contrast, move_tip_seconds);
    }
    if (!tip_) {
        return;
    }
    const gfx::TextStyle style = ui::body(20);
    const float prompt_room = tip_prompt_room(canvas, tip_->presses);
    const float frame = 2 * padding + badge_room + prompt_room;
    const std::vector<std::string> lines = canvas.wrapped(tip_->text, style, room.width - frame, 4);
    const float height = 17 + 27 * static_cast<float>(lines.size());
    const ui::Rect card = ui::Rect{room.x, at_foot ? room.y - height : room.y, room.width, height}.at_most(
        canvas.width(tip_->text, style) + frame, height);

    const float shown = ui::presence(age_, 0, tip_seconds, 0.2f);
    const ui::Canvas sheet = canvas.layer(shown, {0, 8 * (1 - shown)});
    sheet.card(card, tip_ink, gfx::faded(gfx::rgb(0x0c2a52), 0.95f));
    const ui::vec2 badge = card.at(0, 0.5f) + ui::vec2(padding + 11, 0);
    sheet.disc(badge, 13, tip_ink);
    sheet.symbol(badge, "i", 20, ui::night);
    draw_lines(sheet, card.at(0, 0.5f) + ui::vec2(padding + badge_room, 0), lines, style);
    ui::draw_prompts(sheet, card.at(1, 0.5f) - ui::vec2(2, 0), {ui::prompt_for(tip_->presses, "")}, ui::Align::right);
}

}  // namespace present
