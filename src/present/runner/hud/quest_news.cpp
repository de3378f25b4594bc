#include "present/runner/hud/quest_news.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "present/runner/hud/mission_rows.hpp"
#include "sim/region/events.hpp"
#include "sim/region/story/conditions.hpp"

namespace present {
namespace {

constexpr float quest_news_seconds = 3.5f;
constexpr float quest_news_fade = 0.2f;

}  // namespace

QuestNews::QuestNews(const region::Story& story, core::EventBus& bus) : story_(&story), listeners_(bus) {
    const auto listener = [this](const auto& event) { hear(event.quest); };
    listeners_.on<region::QuestAdvanced>(listener);
    listeners_.on<region::QuestCompleted>(listener);
}

void QuestNews::hear(const region::Id& id) {
    const region::QuestDef& mission = *story_->content->find_quest(id);
    if (!id.starts_with(region::mission_prefix)) {
        announce(mission);
        return;
    }
    const bool halfway = 2 * region::tally_of(mission, *story_->progress) >= mission.steps.front().count;
    if (region::current_step(mission, *story_->progress) == nullptr) {
        announce(mission);
        detail_ = "Mission complete! " + reward_of(mission, *story_->content);
    } else if (halfway && past_halfway_.insert(id).second) {
        announce(mission);
    }
}

/// It tells what is left to do. A card that is already up stays up, so that a quick count does not flicker.
void QuestNews::announce(const region::QuestDef& quest) {
    const region::Step* step = region::current_step(quest, *story_->progress);
    if (step != nullptr && complete_ && age_ < quest_news_seconds) {
        return;
    }
    age_ = !title_.empty() && age_ < quest_news_seconds ? std::min(age_, quest_news_fade) : 0;
    title_ = quest.title;
    complete_ = step == nullptr;
    if (complete_) {
        detail_ = "Quest complete!";
    } else if (step->count > 1) {
        detail_ = fmt::format("{}: {} / {}", unicode::isolated(step->text), region::tally_of(quest, *story_->progress),
                              step->count);
    } else {
        detail_ = step->text;
    }
}

void QuestNews::update(float seconds) {
    age_ += seconds;
}

void QuestNews::draw(const ui::Canvas& canvas, float below) const {
    constexpr float widest = 226;
    constexpr float padding = 14;
    constexpr float line_height = 23;
    const float shown = ui::presence(age_, 0, quest_news_seconds, quest_news_fade);
    if (title_.empty() || shown <= 0) {
        return;
    }
    const ui::Color accent = complete_ ? ui::good : ui::accent;
    const gfx::TextStyle heading = ui::body(ui::small_text, accent);
    const gfx::TextStyle plain = ui::body(ui::small_text);
    const std::vector<std::string> titles = canvas.wrapped(title_, heading, widest, 2);
    const std::vector<std::string> details = canvas.wrapped(detail_, plain, widest, 3);
    const float height = padding + line_height * static_cast<float>(titles.size() + details.size());
    const ui::Rect inside = hud_layout(canvas).inside;
    ui::Rect card{inside.x, inside.centre().y - height, widest + 2 * padding, height};
    if (canvas.grid().upright()) {
        card.x = inside.right() - card.width;
        card.y = canvas.edges().bottom() - 104 - height;
    } else {
        card.y = std::max(canvas.grid().is_short() ? inside.y + 200 : card.y, below);
    }

    const ui::Canvas sheet = canvas.layer(shown, {-20 * (1 - shown), 0});
    sheet.card(card, accent);
    ui::vec2 pen{card.x + padding, card.y + (padding + line_height) / 2};
    const auto write = [&](const std::vector<std::string>& lines, const gfx::TextStyle& style) {
        for (const std::string& line : lines) {
            sheet.text(pen, line, style);
            pen.y += line_height;
        }
    };
    write(titles, heading);
    write(details, plain);
}

}  // namespace present
