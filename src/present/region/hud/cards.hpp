// Words on a wooden board, which stop nobody: a sign's, a script's, or how to make a new move. One is shown at a time,
// until Hoppy walks off or presses again. Hears ThingHandled, Narrated, RaceCounted and MoveGranted. Seconds, metres
// and grid units.
#pragma once

#include <deque>

#include "engine/core/listeners.hpp"
#include "engine/ui/canvas.hpp"
#include "sim/region/region.hpp"

namespace present {

class Cards {
public:
    Cards(const region::Region& region, core::EventBus& bus);

    /// Call it only while they can be seen, so that none goes unread behind a conversation.
    void update(float seconds);
    /// For a press of interact. Says whether it put a card away, and so is used up.
    bool take_press();
    /// Whether a press would.
    bool would_take_press() const;
    /// Empty if none is shown.
    std::optional<ui::Rect> place(const ui::Canvas& canvas) const;
    void draw(const ui::Canvas& canvas) const;

private:
    struct Card {
        std::string title;
        std::string text;
        std::optional<region::Move> move;
        const region::Thing* sign = nullptr;  ///< That was read for it, or that refused.
        region::vec3 shown_at{0};
        float age = 0;
        float presence = 0;  ///< 0..1.
        bool leaving = false;
    };

    void add(Card card);
    static std::vector<std::string> lines_of(const Card& card, const ui::Canvas& canvas);

    const region::Region* region_;
    const region::Thing* handled_ = nullptr;  ///< The sign that the next Narrated is of.
    std::deque<Card> cards_;
    core::Listeners listeners_;
};

}  // namespace present
