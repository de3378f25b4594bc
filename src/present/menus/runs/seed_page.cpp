// A field for any seed, which may be typed, pasted, or dialled with a pad.
#include <fmt/core.h>

#include <charconv>

#include "data/replays/links.hpp"
#include "engine/ui/name_entry.hpp"
#include "present/menus/replay_actions.hpp"
#include "present/menus/runs/run_pages.hpp"

namespace present {
namespace {

class SeedPage final : public Page {
public:
    SeedPage(const Services& services, RunKind kind) : services_(&services), kind_(kind) {}

    ui::Response handle(const input::InputEvent& event) override {
        if (seed() && asks_to_share(event, share_button_)) {
            services_->bus.publish(Shared{replays::seed_link(*seed(), kind_.mode, kind_.severity)});
            return ui::Response::chosen;
        }
        const std::string before = entry_.name();
        const bool confirmed = entry_.handle(event) || is_click(event, play_button_);
        if (confirmed && seed()) {
            services_->go(chosen_run(opening_of(kind_, {.seed = *seed(), .intro = runner::IntroMode::brief})));
            return ui::Response::chosen;
        }
        return entry_.name() == before ? ui::Response::none : ui::Response::moved;
    }

    void update(float seconds) override { age_ += seconds; }
    bool wants_text() const override { return true; }

    void draw(const ui::Canvas& canvas) const override {
        Column column(canvas, card_, ui::accent);
        column.heading(kind_.mode == runner::Mode::ship ? fmt::format("A SEED AT SEVERITY {}", kind_.severity)
                                                        : "PLAY A SEED");
        entry_.draw(canvas, column.room(area().row_height() + 26).grown(-6), age_);
        column.room(6);
        if (!seed() && !entry_.name().empty()) {
            column.passage(fmt::format("The largest is {}.", std::numeric_limits<std::uint64_t>::max()), ui::danger);
        } else {
            column.passage("A seed deals the same track to anyone. Game over shows each run's seed.");
        }
        ui::draw_button(canvas, play_button_, "Play", seed() ? 1 : 0);
        ui::draw_button(canvas, share_button_, "Share");
    }

    std::vector<ui::Prompt> prompts() const override {
        return {{"0-9", "↑ ↓", "Digit"},     {"", "→", "Add"},       {"Ctrl V", "", "Paste"},
                {"Backspace", "←", "Erase"}, {"Enter", "A", "Play"}, share_prompt};
    }

private:
    /// One more than the largest has, so that a longer number is refused and not cut.
    static constexpr int most_digits = 21;

    /// A phone's keyboard covers the lower half of the picture, so the field is near the top.
    void lay_out() override {
        card_ = area().body.at_most(600, 350);
        card_.y = area().upright || area().is_short ? area().body.y : card_.y - 30;
        play_button_ = card_.grown(-24).take_bottom(std::max(56.0f, area().target));
        share_button_ = play_button_.take_right(170, 12);
    }

    std::optional<std::uint64_t> seed() const {
        const std::string digits = entry_.name();
        std::uint64_t value = 0;
        const bool read = std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc();
        return read ? std::optional(value) : std::nullopt;
    }

    const Services* services_;
    RunKind kind_;
    ui::NameEntry entry_{std::to_string(services_->next_seed()), most_digits, ui::NameEntry::Takes::digits};
    ui::Rect card_;
    ui::Rect play_button_;
    ui::Rect share_button_;
    float age_ = 0;
};

}  // namespace

std::unique_ptr<Page> seed_page(const Services& services, RunKind kind) {
    return std::make_unique<SeedPage>(services, kind);
}

}  // namespace present
