// Teaches the controls, each when it is first of use: along the foot of the picture, or for a finger on the controls
// themselves. Someone who has finished a quest is shown only how to fight and to eat. Seconds.
#pragma once

#include "engine/ui/prompts.hpp"
#include "sim/region/region.hpp"

namespace present {

/// Every control of a region, as the hints and the pause menu name it.
namespace bindings {

using input::Action;

inline constexpr ui::Prompt move{
    "", "Left stick", "Move", {Action::walk_forward, Action::walk_left, Action::walk_back, Action::walk_right}};
inline constexpr ui::Prompt look{"Mouse or", "Right stick", "Look", {Action::look_left, Action::look_right}};
inline constexpr ui::Prompt zoom{"Wheel or", "", "Zoom", {Action::zoom_out, Action::zoom_in}};
inline constexpr ui::Prompt attack{"Click or", "", "Attack", {Action::attack}};
inline constexpr ui::Prompt block{"Right click or", "", "Block", {Action::block}};
inline constexpr ui::Prompt sprint = ui::prompt_for({Action::sprint}, "Sprint");
inline constexpr ui::Prompt jump = ui::prompt_for({Action::hop}, "Jump");
inline constexpr ui::Prompt dismount = ui::prompt_for({Action::hop}, "Jump off");
inline constexpr ui::Prompt dodge = ui::prompt_for({Action::dodge}, "Dodge");
inline constexpr ui::Prompt talk = ui::prompt_for({Action::interact}, "Talk, use");
inline constexpr ui::Prompt eat = ui::prompt_for({Action::eat}, "Eat");
inline constexpr ui::Prompt lead = ui::prompt_for({Action::lead}, "Ask the way");
inline constexpr ui::Prompt emote = ui::prompt_for({Action::emote}, "Emote");
inline constexpr ui::Prompt journal = ui::prompt_for({Action::journal}, "Journal");
inline constexpr ui::Prompt map = ui::prompt_for({Action::map}, "Map");
inline constexpr ui::Prompt satchel = ui::prompt_for({Action::satchel}, "Satchel");

}  // namespace bindings

class ControlHints {
public:
    explicit ControlHints(const region::Region& region);

    void update(float seconds);
    /// For keys and pads.
    void draw(const ui::Canvas& canvas) const;

    input::Actions taught() const;
    /// Of the lesson, 0..1.
    float presence() const { return presence_; }

private:
    enum class Lesson : std::uint8_t { walking, finding, fighting, eating, riding, none };

    Lesson due() const;
    std::vector<ui::Prompt> prompts() const;

    const region::Region* region_;
    float walking_left_ = 5;  ///< Counts only while Hoppy moves.
    float finding_left_ = 30;
    float fighting_left_ = 15;
    Lesson shown_ = Lesson::none;
    float presence_ = 0;
};

}  // namespace present
