#include "present/runner/menus/held_list.hpp"

#include <fmt/core.h>

#include "engine/ui/prompts.hpp"

namespace present {
namespace {

constexpr float held_heading_height = 66;
constexpr float held_padding = 14;
constexpr float held_row_height = 70;  // A name, and two lines of story.

}  // namespace

HeldList::HeldList(const runner::Run& run)
    : held_(run.ship() && !run.progress() ? modifiers_held(run) : std::vector<HeldModifier>()) {
    std::ranges::reverse(held_);
    std::ranges::stable_sort(held_, {}, &HeldModifier::debt);
}

void HeldList::place(ui::Rect room) {
    room_ = room;
    rows_ = std::max(static_cast<int>((room.height - held_heading_height - held_padding) / held_row_height), 1);
}

int HeldList::pages() const {
    return (static_cast<int>(held_.size()) + rows_ - 1) / rows_;
}

std::optional<ui::Rect> HeldList::draw(const ui::Canvas& canvas) const {
    const bool missions = page_ >= pages();
    const int first = page_ * rows_;
    const int count = missions ? 0 : std::min(rows_, static_cast<int>(held_.size()) - first);
    ui::Rect room = room_;
    const ui::Rect heading = room.take_top(held_heading_height, missions ? 10 : 0);
    const float list_height = missions ? 0 : held_row_height * static_cast<float>(count) + held_padding / 2;
    canvas.card({heading.x, heading.y, heading.width, heading.height + list_height}, ui::accent);
    canvas.add_hotspot(heading, {input::Action::page_on});

    const ui::Rect words = heading.at_most(heading.width - 2 * held_padding, heading.height);
    canvas.text(words.at(0, 0.5f), missions ? "MISSIONS" : "PERKS AND DEBTS", ui::display(26));
    const std::string more = fmt::format("More {}/{}", std::min(page_, pages()) + 1, pages() + 1);
    if (canvas.device() == input::Device::touch) {
        canvas.text(words.at(1, 0.5f), more + " →", ui::body(22, ui::accent, ui::Align::right));
    } else {
        ui::draw_prompts(canvas, words.at(1, 0.5f), {{"E", "RB", more}}, ui::Align::right);
    }
    if (missions) {
        return room;
    }
    room = room.at_most(words.width, room.height);
    for (const HeldModifier modifier : std::span(held_).subspan(first, count)) {
        draw_modifier_row(canvas, room.take_top(held_row_height), modifier);
    }
    return std::nullopt;
}

}  // namespace present
