// The live missions, above a pip for each that there is.
#include <fmt/core.h>

#include "present/menus/logbook/logbook_pages.hpp"
#include "present/runner/hud/mission_rows.hpp"
#include "sim/region/story/conditions.hpp"

namespace present {
namespace {

class MissionsPage final : public Page {
public:
    explicit MissionsPage(const region::Story& story) : story_(&story) {}

    void draw(const ui::Canvas& canvas) const override {
        ui::Rect room = area().body;
        const float card_height = std::min((room.height - 140) / 3, 126.0f);
        draw_live(canvas, room.take_top(3 * (card_height + 12)), card_height);

        const std::vector<region::QuestDef>& missions = story_->content->missions;
        const auto done = [&](const region::QuestDef& mission) {
            return state_of(mission, *story_->progress) == region::QuestState::done;
        };
        const auto count = std::ranges::count_if(missions, done);
        Column column(canvas, room.take_top(std::min(room.height, 120.0f)));
        column.fact(count == std::ssize(missions) ? "Every ticket is closed." : "Each diamond earns a scarf.",
                    fmt::format("{} / {}", count, missions.size()));
        const ui::Rect rail = column.room(area().is_short ? 40 : 54);
        const float pip =
            std::min(7.0f, 0.32f * rail.width / static_cast<float>(std::max<std::size_t>(missions.size(), 1)));
        for (int index = 0; index < std::ssize(missions); ++index) {
            const region::QuestDef& mission = missions[index];
            const ui::vec2 centre = rail.at(gfx::share(2 * index + 1, 2 * static_cast<int>(missions.size())), 0.5f);
            const bool live = region::current_step(mission, *story_->progress) != nullptr;
            const ui::Color waiting = live ? ui::accent : ui::well;
            const bool prize = !mission.reward.items.empty();
            canvas.polygon(gfx::circle(1, prize ? 4 : 16), centre, prize ? 1.85f * pip : pip,
                           done(mission) ? ui::good : waiting);
        }
    }

private:
    /// Ship It's stand beside the others. Upright there is room for only three, and the last is Ship It's first.
    void draw_live(const ui::Canvas& canvas, ui::Rect room, float card_height) const {
        constexpr float gutter = 12;
        LiveMissions common = story_->active_missions();
        const LiveMissions of_ship = story_->active_missions(region::Hand::ship);
        if (area().upright || common.empty() || of_ship.empty()) {
            common.insert(common.begin() + std::min<std::ptrdiff_t>(std::ssize(common), 2), of_ship.begin(),
                          of_ship.end());
            draw_missions(canvas, {room.x, room.y, room.width, card_height}, *story_, common);
            return;
        }
        const float width = (room.width - gutter) / 2;
        draw_missions(canvas, {room.x, room.y, width, card_height}, *story_, common);
        draw_missions(canvas, {room.x + width + gutter, room.y, width, card_height}, *story_, of_ship);
    }
    const region::Story* story_;
};

}  // namespace

std::unique_ptr<Page> missions_page(const Services& services) {
    region::Events events;
    services.story.deal_missions(events);
    services.bus.publish_all(events);
    return std::make_unique<MissionsPage>(services.story);
}

}  // namespace present
