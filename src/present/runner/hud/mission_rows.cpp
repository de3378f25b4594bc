#include "present/runner/hud/mission_rows.hpp"

#include <fmt/format.h>

#include <ranges>

#include "present/common/formatting.hpp"
#include "sim/region/story/conditions.hpp"

namespace present {
namespace {

void draw_mission(const ui::Canvas& canvas, ui::Rect card, const region::QuestDef& mission,
                  const region::Story& story) {
    const region::Step& step = mission.steps.front();
    const int tally = region::tally_of(mission, *story.progress);
    const ui::Rect inner = card.grown(-16);
    const float reward_room = card.width > 400 ? std::min(260.0f, 0.4f * card.width) : 0;
    const std::string count = grouped(tally) + " / " + grouped(step.count);
    const gfx::TextStyle count_style = ui::mono(ui::small_text, ui::muted, ui::Align::right);
    canvas.card(card, ui::accent);
    canvas.fitted_text(inner.at(0, 0.1f), mission.title, ui::display(card.height / 4.5f, ui::accent),
                       inner.width - reward_room);
    canvas.fitted_text(inner.at(0, 0.52f), step.text, ui::body(card.height / 5.5f), inner.width);
    canvas.meter({inner.x, inner.at(0, 0.93f).y - 4, inner.width - canvas.width(count, count_style) - 14, 8},
                 gfx::share(tally, step.count), ui::good);
    canvas.text(inner.at(1, 0.93f), count, count_style);
    if (reward_room > 0) {
        canvas.fitted_text(inner.at(1, 0.1f), reward_of(mission, *story.content),
                           ui::body(20, mission.reward.items.empty() ? ui::muted : ui::good, ui::Align::right),
                           reward_room);
    }
}

}  // namespace

std::string reward_of(std::span<const region::QuestDef* const> missions, const region::WorldContent& content) {
    std::vector<std::string> parts;
    int bits = 0;
    for (const region::QuestDef* mission : missions) {
        bits += mission->reward.bits;
        for (const region::Stack& stack : mission->reward.items) {
            parts.push_back(content.items.at(stack.item).name);
        }
    }
    if (bits > 0) {
        parts.push_back(grouped(bits) + " bits");
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string reward_of(const region::QuestDef& mission, const region::WorldContent& content) {
    return reward_of(std::array{&mission}, content);
}

LiveMissions live_missions_in(runner::Mode mode, const region::Story& story) {
    LiveMissions live = mode == runner::Mode::ship ? story.active_missions(region::Hand::ship) : LiveMissions();
    std::ranges::copy(story.active_missions(), std::back_inserter(live));
    return live;
}

void draw_missions(const ui::Canvas& canvas, ui::Rect first, const region::Story& story, const LiveMissions& live,
                   int most) {
    for (const region::QuestDef* mission : live | std::views::take(most)) {
        draw_mission(canvas, first, *mission, story);
        first.y += first.height + 12;
    }
}

}  // namespace present
