#include "present/runner/hud/ship/pop_ups.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/runner/hud/ship/branch_panel.hpp"
#include "present/runner/hud/ship/modifiers.hpp"
#include "present/runner/hud/ship/ship_layout.hpp"

namespace present {
namespace {

constexpr float pop_up_seconds = 1.7f;
constexpr float pop_up_fade = 0.18f;

}  // namespace

PopUps::PopUps(const Playhead& playhead, core::EventBus& bus) : playhead_(&playhead), listeners_(bus) {
    listeners_.on<PlayheadCut>([this](const auto&) { shown_.clear(); });
    listeners_.on<runner::Pushed>([this](const auto& push) {
        add("gate", push.points > 0 ? "Pushed! +" + grouped(push.points) : "Nothing to push", ui::accent);
    });
    listeners_.on<runner::GatePassed>(
        [this](const auto& gate) { add("gate", fmt::format("Multiplier ×{}", gate.multiplier), multiplier_ink); });
    listeners_.on<runner::TrailCompleted>(
        [this](const auto& trail) { add("trail", "Whole trail", commit_ink, trail.commits); });
    listeners_.on<runner::NearMiss>([this](const auto& miss) {
        add("near miss", miss.streak > 1 ? fmt::format("{} near misses", miss.streak) : "Near miss", ui::white,
            miss.commits);
    });
    listeners_.on<runner::CommitsSpilled>([this](const auto& spill) {
        if (spill.commits > 0 || spill.multiplier > 1) {
            add("spill", spill.multiplier > 1 ? fmt::format("Spilled ×{}", spill.multiplier) : "Spilled", ui::danger,
                -spill.commits);
        }
    });
    listeners_.on<runner::MultiplierFell>(
        [this](const auto& fall) { add("gate", fmt::format("Down to ×{}", fall.multiplier), ui::danger); });
    listeners_.on<runner::CommitLeaked>([this](const auto&) { add("leak", "Leaking", ui::danger, -1); });
    listeners_.on<runner::ShotReturned>([this](const auto&) { add("shot", "Returned to sender", ui::good); });
    listeners_.on<runner::LockClaimed>([this](const auto& lock) {
        add("lock", lock.won ? "Lock won" : "Lock lost", lock.won ? ui::good : ui::danger);
    });
    listeners_.on<runner::ModifierTriggered>([this](const auto& triggered) { tell_of(triggered); });
}

void PopUps::tell_of(const runner::ModifierTriggered& triggered) {
    const int commits = triggered.outcome == runner::Outcome::commits ? static_cast<int>(triggered.amount) : 0;
    for (const HeldModifier held : modifiers_held(playhead_->run)) {
        if (held.def->id == triggered.kind) {
            add("modifier/" + held.def->id, held.def->name, color_of(held.def->look), commits);
            return;
        }
    }
}

void PopUps::add(std::string topic, std::string text, ui::Color color, int commits) {
    const auto same = std::ranges::find(shown_, topic, &PopUp::topic);
    if (same == shown_.end()) {
        shown_.push_back({std::move(topic), std::move(text), color, commits});
    } else {
        *same = {std::move(topic), std::move(text), color, same->commits + commits, std::min(same->age, pop_up_fade)};
    }
}

void PopUps::update(float seconds) {
    for (PopUp& pop_up : shown_) {
        pop_up.age += seconds;
    }
    std::erase_if(shown_, [](const PopUp& pop_up) { return pop_up.age >= pop_up_seconds; });
}

void PopUps::draw(const ui::Canvas& canvas, ui::Rect room) const {
    constexpr float padding = 12;
    const auto rows = static_cast<std::size_t>(std::lround(room.height / pop_up_pitch));
    for (const PopUp& pop_up : std::span(shown_).last(std::min(rows, shown_.size()))) {
        const float shown = ui::presence(pop_up.age, 0, pop_up_seconds, pop_up_fade);
        const float slide = playhead_->comfort.reduced_motion ? 0 : 1 - ui::ease_out_back(pop_up.age / pop_up_fade);
        const ui::Canvas sheet = canvas.layer(shown, {-24 * slide, 0});
        const gfx::TextStyle style = ui::display(20, pop_up.color);
        const gfx::TextStyle count_style = ui::mono(20, ui::white, ui::Align::right);
        const std::string count = pop_up.commits == 0 ? "" : fmt::format("{:+}", pop_up.commits);
        const float count_room = count.empty() ? 0 : canvas.width(count, count_style) + 10;
        ui::Rect card = room.take_top(pop_up_pitch - 4, 4);
        card.width = std::min(card.width, canvas.width(pop_up.text, style) + count_room + 2 * padding);
        sheet.panel(card, ui::panel_fill, 10);
        const ui::Rect words = card.at_most(card.width - 2 * padding, card.height);
        sheet.fitted_text(words.at(0, 0.5f), pop_up.text, style, words.width - count_room);
        sheet.text(words.at(1, 0.5f), count, count_style);
    }
}

}  // namespace present
