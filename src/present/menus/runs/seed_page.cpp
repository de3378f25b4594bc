// A field for any seed, which may be typed, pasted, or dialled with a pad.
#include <fmt/core.h>

#include <charconv>

#include "engine/ui/name_entry.hpp"
#include "present/menus/runs/run_pages.hpp"

namespace present {
namespace {

class SeedPage final : public Page {
public:
    explicit SeedPage(const Services& services) : services_(&services) {}

    ui::Response handle(const input::InputEvent& event) override {
        const std::string before = entry_.name();
        const bool confirmed = entry_.handle(event) || is_click(event, play_button);
        if (confirmed && seed()) {
            services_->go(chosen_run({.setup = {.seed = *seed(), .intro = runner::IntroMode::brief}}));
            return ui::Response::chosen;
        }
        return entry_.name() == before ? ui::Response::none : ui::Response::moved;
    }

    void update(float seconds) override { age_ += seconds; }
    bool wants_text() const override { return true; }

    void draw(const ui::Canvas& canvas) const override {
        Column column(canvas, {340, 170, 600, 380}, ui::accent);
        column.heading("PLAY A SEED")
            .passage("A seed deals the same track to anyone. Every run's is on its game over screen, to be copied.");
        entry_.draw(canvas, column.room(74).grown(-6), age_);
        if (!seed() && !entry_.name().empty()) {
            column.passage(fmt::format("The largest is {}.", std::numeric_limits<std::uint64_t>::max()), ui::danger);
        }
        canvas.card(play_button, ui::white, seed() ? ui::accent : ui::well);
        canvas.text(play_button.centre(), "Play", ui::body(25, seed() ? ui::night : ui::muted, ui::Align::centre));
    }

    std::vector<ui::Prompt> prompts() const override {
        return {{"0-9", "↑ ↓", "Digit"},
                {"", "→", "Add"},
                {"Ctrl V", "", "Paste"},
                {"Backspace", "←", "Erase"},
                {"Enter", "A", "Play"}};
    }

private:
    static constexpr ui::Rect play_button{520, 468, 240, 56};
    /// One more than the largest has, so that a longer number is refused and not cut.
    static constexpr int most_digits = 21;

    std::optional<std::uint64_t> seed() const {
        const std::string digits = entry_.name();
        std::uint64_t value = 0;
        const bool read = std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc();
        return read ? std::optional(value) : std::nullopt;
    }

    const Services* services_;
    ui::NameEntry entry_{std::to_string(services_->next_seed()), most_digits, ui::NameEntry::Takes::digits};
    float age_ = 0;
};

}  // namespace

std::unique_ptr<Page> seed_page(const Services& services) {
    return std::make_unique<SeedPage>(services);
}

}  // namespace present
