#include "present/region/hud/control_hints.hpp"

#include "engine/core/blend.hpp"
#include "sim/region/story/conditions.hpp"

namespace present {

ControlHints::ControlHints(const region::Region& region) : region_(&region) {
    const auto done = [&](const auto& quest) {
        return state_of(quest.second, region.progress()) == region::QuestState::done;
    };
    if (std::ranges::any_of(region.content().quests, done)) {
        walking_left_ = 0;
        finding_left_ = 0;
    }
}

ControlHints::Lesson ControlHints::due() const {
    const auto in_satchel = [&](const auto& entry) {
        return entry.second.kind == region::ItemKind::food && count_of(entry.first, region_->progress()) > 0;
    };
    const region::Hero& hero = region_->hero();
    if (hero.motion() == region::Motion::riding) {
        return Lesson::riding;
    }
    if (3 * hero.health() <= hero.max_health() && std::ranges::any_of(region_->content().items, in_satchel)) {
        return Lesson::eating;
    }
    if (region_->in_fight()) {
        return fighting_left_ > 0 ? Lesson::fighting : Lesson::none;
    }
    if (walking_left_ > 0) {
        return Lesson::walking;
    }
    return finding_left_ > 0 ? Lesson::finding : Lesson::none;
}

void ControlHints::update(float seconds) {
    const Lesson wanted = due();
    presence_ = core::approach(presence_, wanted == shown_ ? 1.0f : 0.0f, 4 * seconds);
    shown_ = presence_ == 0 ? wanted : shown_;
    const bool moving = glm::length(region_->hero().body().velocity) > 0.5f;
    walking_left_ -= shown_ == Lesson::walking && moving ? seconds : 0;
    finding_left_ -= shown_ == Lesson::finding ? seconds : 0;
    fighting_left_ -= shown_ == Lesson::fighting ? seconds : 0;
}

std::vector<ui::Prompt> ControlHints::prompts() const {
    switch (shown_) {
        case Lesson::walking: return {bindings::move, bindings::look, bindings::sprint, bindings::jump};
        case Lesson::finding: return {bindings::lead, bindings::map, bindings::journal, bindings::emote};
        case Lesson::fighting: return {bindings::attack, bindings::block, bindings::dodge};
        case Lesson::eating: return {bindings::eat};
        case Lesson::riding: return {bindings::dismount};
        case Lesson::none: break;
    }
    return {};
}

input::Actions ControlHints::taught() const {
    input::Actions actions;
    for (const ui::Prompt& prompt : prompts()) {
        actions.add_all(prompt.bound);
    }
    return actions;
}

void ControlHints::draw(const ui::Canvas& canvas) const {
    // The ground behind the words may be snow.
    if (presence_ > 0 && shown_ != Lesson::none) {
        canvas.layer(presence_).fade_down(canvas.bounds().take_bottom(60), gfx::faded(ui::night, 0),
                                          gfx::faded(ui::night, 0.5f));
    }
    ui::draw_footer(canvas.layer(presence_), prompts());
}

}  // namespace present
