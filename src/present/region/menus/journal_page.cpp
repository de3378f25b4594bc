#include "present/region/menus/journal_page.hpp"

#include <fmt/core.h>

#include "present/art/icons.hpp"
#include "present/region/hud/bearings.hpp"
#include "present/region/hud/corners.hpp"
#include "present/region/hud/icons.hpp"
#include "present/region/hud/move_guide.hpp"

namespace present {
namespace {

constexpr gfx::TextStyle step_style = ui::body(19, colors::cream);
constexpr float step_indent = 30;

}  // namespace

JournalPage::JournalPage(const ui::Grid& grid, RegionDriver& driver)
    : Sheet(grid), driver_(&driver), story_(&driver.region().story()) {
    for (const auto& [id, quest] : story_->content->quests) {
        if (story_->progress->quests.contains(id)) {
            quests_.push_back(&quest);
        }
    }
    std::ranges::stable_sort(quests_, {}, [&](const auto* quest) { return std::pair(done(*quest), !quest->main); });
    place_rows(list_, grid);
    list_.recount(static_cast<int>(quests_.size()));
    const auto tracked = std::ranges::find(quests_, story_->progress->tracked, &region::QuestDef::id);
    list_.focus_on(tracked == quests_.end() ? 0 : static_cast<int>(tracked - quests_.begin()));
}

bool JournalPage::done(const region::QuestDef& quest) const {
    return state_of(quest, *story_->progress) == region::QuestState::done;
}

ui::Response JournalPage::handle(const input::InputEvent& event) {
    const ui::Response response = list_.handle(event);
    if (response == ui::Response::chosen && !done(*quests_[list_.focus()])) {
        driver_->command(&region::Region::track, quests_[list_.focus()]->id);
    }
    return response;
}

void JournalPage::draw(const ui::Canvas& canvas) const {
    if (quests_.empty()) {
        draw_empty_sheet(canvas, "No quests yet. Talk to anyone marked with a \"!\".");
        return;
    }
    list_.draw(canvas, colors::timber, [&](int index, ui::Rect row, ui::Color ink) {
        const region::QuestDef& listed = *quests_[index];
        const ui::vec2 mark = row.at(0, 0.5f) + ui::vec2(26, 0);
        if (done(listed)) {
            canvas.polygon(art::check_mark(), mark, 10, index == list_.focus() ? ink : colors::leaf);
        } else if (listed.id == story_->progress->tracked) {
            draw_goal_icon(canvas, mark, 10);
        } else {
            canvas.disc(mark, 4, ink);
        }
        canvas.fitted_text(mark + ui::vec2(24, 0), listed.title, ui::body(21, ink), row.width - 64);
    });

    const region::QuestDef& quest = *quests_[list_.focus()];
    draw_quest(canvas, quest);
    draw_sheet_action(canvas, sheet_layout(grid()).action,
                      done(quest) || quest.id == story_->progress->tracked ? "" : "Track");
}

/// Where room is short, the current step comes first, then the story, and then the steps that are done.
void JournalPage::draw_quest(const ui::Canvas& canvas, const region::QuestDef& quest) const {
    const std::string_view under_way = quest.id == story_->progress->tracked ? " · TRACKED" : "";
    const std::string_view state = done(quest) ? " · DONE" : under_way;
    const std::string heading = fmt::format("{} QUEST{}", quest.main ? "MAIN" : "SIDE", state);
    const float gap = sheet_layout(grid()).compact ? 4 : 14;
    ui::Rect column = sheet_detail(canvas);
    draw_detail_text(canvas, column, heading, ui::body(ui::small_text, colors::gold), 1);
    const ui::Rect title = column.take_top(42, gap);
    canvas.fitted_text(title.at(0, 0.5f), quest.title, ui::display(32, colors::cream), title.width);
    draw_reward(canvas, quest.reward, column);

    float kept = 0;
    if (const region::Step* step = current_step(quest, *story_->progress)) {
        const std::size_t lines = canvas.wrapped(step->text, step_style, column.width - step_indent, 3).size();
        kept = detail_line * static_cast<float>(lines + 1);
    }
    const std::string& story = done(quest) && !quest.epilogue.empty() ? quest.epilogue : quest.summary;
    const int most_lines = static_cast<int>((column.height - kept - gap) / detail_line);
    draw_detail_text(canvas, column, story, ui::body(19, colors::straw), most_lines);
    column.take_top(gap);
    draw_steps(canvas, quest, column, kept);
}

/// Steps to come are kept secret, and the earliest make way for the latest.
void JournalPage::draw_steps(const ui::Canvas& canvas, const region::QuestDef& quest, ui::Rect column,
                             float kept) const {
    constexpr float gap = 6;
    const region::Step* current = current_step(quest, *story_->progress);
    const std::span past(quest.steps.data(),
                         current != nullptr ? current - quest.steps.data() : std::ssize(quest.steps));
    const auto fitting = static_cast<std::size_t>(std::clamp((column.height - kept) / (detail_line + gap), 0.f, 4.f));
    const auto mark = [&] { return column.at(0, 0) + ui::vec2(10, detail_line / 2); };
    for (const region::Step& step : past.last(std::min(past.size(), fitting))) {
        canvas.polygon(art::check_mark(), mark(), 9, colors::leaf);
        draw_detail_text(canvas, column, step.text, ui::body(ui::small_text, colors::straw), 1, step_indent);
        column.take_top(gap);
    }
    if (current != nullptr) {
        draw_goal_icon(canvas, mark(), 9);
        draw_detail_text(canvas, column, current->text, step_style, 3, step_indent);
        const std::string tally = written_tally(quest, *story_->progress);
        const std::string_view place = whereabouts_of(quest, driver_->region()).name;
        ui::Rect row = column.take_top(detail_line);
        row.take_left(step_indent);
        if (!tally.empty()) {
            constexpr gfx::TextStyle style = ui::mono(ui::small_text, colors::leaf);
            canvas.text(row.take_left(canvas.width(tally, style), 16).at(0, 0.5f), tally, style);
        }
        if (!place.empty()) {
            canvas.fitted_text(row.at(0, 0.5f), "Where: " + unicode::isolated(place),
                               ui::body(ui::small_text, colors::gold), row.width);
        }
    }
}

void JournalPage::draw_reward(const ui::Canvas& canvas, const region::Reward& reward, ui::Rect& column) const {
    constexpr gfx::TextStyle style = ui::body(ui::small_text, colors::cream);
    constexpr float indent = 108;
    std::string line = reward.bits > 0 ? fmt::format("{} bits", reward.bits) : "";
    for (const region::Stack& stack : reward.items) {
        line += (line.empty() ? "" : ", ") + story_->content->items.at(stack.item).name;
        line += stack.count > 1 ? fmt::format(" ×{}", stack.count) : "";
    }
    for (const region::Move move : reward.moves) {
        line = fmt::format("{} (a move){}{}", title_of(move), line.empty() ? "" : ", ", line);
    }
    if (!line.empty()) {
        const auto lines = static_cast<float>(canvas.wrapped(line, style, column.width - indent, 2).size());
        ui::Rect foot = column.take_bottom(lines * detail_line + 8, 4);
        canvas.fill(foot.take_top(2, 6), colors::timber);
        canvas.text({foot.x, foot.y + detail_line / 2}, "REWARD", ui::body(ui::small_text, colors::gold));
        draw_detail_text(canvas, foot, line, style, 2, indent);
    }
}

}  // namespace present
