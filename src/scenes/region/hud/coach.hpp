// Teaches the controls along the foot of the picture, each when it is first of use. Someone who has finished a quest
// is shown only how to fight and to eat. Seconds.
#pragma once

#include "region/region.hpp"
#include "ui/prompts.hpp"

namespace scenes {

/// Every control of a region, as the coach and the pause menu name it.
namespace bindings {

inline constexpr ui::Prompt move{"WASD", "Left stick", "Move"};
inline constexpr ui::Prompt look{"Mouse or , .", "Right stick", "Look"};
inline constexpr ui::Prompt zoom{"Wheel or - =", "", "Zoom"};
inline constexpr ui::Prompt sprint{"Shift", "RB", "Sprint"};
inline constexpr ui::Prompt jump{"Space", "A", "Jump"};
inline constexpr ui::Prompt attack{"Click or J", "X", "Attack"};
inline constexpr ui::Prompt block{"Right click or K", "LB", "Block"};
inline constexpr ui::Prompt dodge{"C or L", "B", "Dodge"};
inline constexpr ui::Prompt talk{"E", "A", "Talk"};
inline constexpr ui::Prompt eat{"Q", "D-pad ↓", "Eat"};
inline constexpr ui::Prompt lead{"F", "D-pad ↑", "Ask the way"};
inline constexpr ui::Prompt emote{"G", "Y", "Emote"};
inline constexpr ui::Prompt journal{"Tab", "D-pad ←", "Journal"};
inline constexpr ui::Prompt map{"M", "Back", "Map"};
inline constexpr ui::Prompt satchel{"I", "D-pad →", "Satchel"};

}  // namespace bindings

class Coach {
public:
    explicit Coach(const region::Region& region);

    void update(float seconds);
    void draw(const ui::Canvas& canvas) const;

private:
    enum class Lesson : std::uint8_t { walking, finding, fighting, eating, none };

    Lesson due() const;

    const region::Region* region_;
    float walking_left_ = 5;  ///< Counts only while Hoppy moves.
    float finding_left_ = 30;
    float fighting_left_ = 15;
    Lesson shown_ = Lesson::none;
    float presence_ = 0;
};

}  // namespace scenes
