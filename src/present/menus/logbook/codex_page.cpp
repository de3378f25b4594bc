// Every hazard, power-up, tool, boss, set piece, perk and debt. One that the player has met is on show, with its story
// and what to do about it. The rest are hidden.
#include <fmt/core.h>

#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/menus/logbook/codex_entries.hpp"
#include "present/menus/logbook/logbook_pages.hpp"

namespace present {
namespace {

class CodexPage final : public Page {
public:
    explicit CodexPage(const Services& services) : services_(&services), entries_(codex_entries(services.rulesets)) {
        const auto first_met = std::ranges::find_if(entries_, [this](const auto& one) { return met(one); });
        list_.focus_on(first_met == entries_.end() ? 0 : static_cast<int>(first_met - entries_.begin()));
        show_focus();
    }

    ui::Response handle(const input::InputEvent& event) override {
        const int before = list_.focus();
        list_.handle(event);
        if (list_.focus() == before) {
            return ui::Response::none;
        }
        show_focus();
        return ui::Response::moved;
    }

    void update(float seconds) override { showcase_->update(seconds); }

    void draw(const ui::Canvas& canvas) const override {
        list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            draw_row(canvas, row, ink, met(entries_[index]) ? entries_[index].name : "???", entries_[index].sort);
        });
        const auto known = std::ranges::count_if(entries_, [this](const auto& one) { return met(one); });
        canvas.text(window_.at(1, 0) + ui::vec2(0, 12), fmt::format("{} of {} met", known, entries_.size()),
                    ui::outlined(ui::body(20, ui::white, ui::Align::right)));

        const CodexEntry& entry = entries_[list_.focus()];
        if (met(entry) && entry.emblem != nullptr) {
            draw_medallion(canvas, *entry.emblem);
        }
        Column column(canvas, caption_);
        if (met(entry)) {
            column.heading(entry.name).passage(entry.story, ui::white, 3).passage(entry.advice, ui::good, 1);
        } else {
            column.heading("UNDOCUMENTED", ui::muted).passage("Meet it in a run, and it is written up here.");
        }
    }

    std::vector<ui::Prompt> prompts() const override { return {ui::choose_prompt}; }
    std::optional<ui::Rect> window() const override { return window_; }

    bool draw_world(gfx::DrawList& list) const override {
        showcase_->draw(list, window_);
        return true;
    }

private:
    void lay_out() override {
        window_ = place_beside_detail(list_, area(), area().body.height * 0.59f);
        caption_ = window_.take_bottom(196);
    }

    void draw_medallion(const ui::Canvas& canvas, const runner::Look& look) const {
        const float radius = std::min(0.36f * window_.height, 104.0f);
        const ui::vec2 centre = window_.at(0.5f, 0.54f);
        canvas.disc(centre, radius, ui::sheet_fill);
        canvas.ring(centre, radius, 0.07f * radius, color_of(look));
        draw_emblem(canvas, look, centre, 0.55f * radius);
    }

    bool met(const CodexEntry& entry) const { return services_->state.career().met.contains(entry.id); }

    void show_focus() {
        const CodexEntry& entry = entries_[list_.focus()];
        if (!showcase_ || shown_mode_ != entry.mode) {
            shown_mode_ = entry.mode;
            showcase_.emplace(*services_, services_->rulesets.current(entry.mode));
        }
        showcase_->show(met(entry) ? entry.exhibit : Exhibit());
    }

    const Services* services_;
    std::vector<CodexEntry> entries_;
    std::optional<Showcase> showcase_;  // Under the rules of `shown_mode_`.
    runner::Mode shown_mode_ = runner::Mode::classic;
    ui::List list_{{}, 1, static_cast<int>(entries_.size())};
    ui::Rect window_;
    ui::Rect caption_;
};

}  // namespace

std::unique_ptr<Page> codex_page(const Services& services) {
    return std::make_unique<CodexPage>(services);
}

}  // namespace present
