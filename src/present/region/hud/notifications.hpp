// News as it comes: a banner for each quest and landmark, one at a time, and a short column of what was gained. Hears
// QuestStarted, QuestCompleted, LandmarkFound, FoodReserved and SatchelChanged. Seconds.
#pragma once

#include <deque>

#include "engine/core/listeners.hpp"
#include "engine/ui/canvas.hpp"
#include "sim/region/region.hpp"

namespace present {

class Notifications {
public:
    Notifications(const region::Region& region, core::EventBus& bus);

    void update(float seconds);
    void draw(const ui::Canvas& canvas) const;

private:
    struct Banner {
        std::string_view heading;
        std::string title;
        ui::Color color;
        float age = 0;
    };

    struct Gain {
        const region::ItemDef* item = nullptr;  ///< Null for bits.
        std::int64_t count = 0;
        float age = 0;
    };

    void gain(const region::ItemDef* item, int count);
    /// One waits out a conversation, where it would lie across the speaker's face.
    bool banner_due() const { return !banners_.empty() && talk_->villager() == nullptr; }

    const region::Conversation* talk_;
    std::deque<Banner> banners_;
    std::vector<Gain> gains_;
    core::Listeners listeners_;
};

}  // namespace present
