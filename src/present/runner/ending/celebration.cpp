#include "present/runner/ending/celebration.hpp"

#include <fmt/core.h>

#include "engine/core/random.hpp"
#include "engine/ui/ease.hpp"
#include "present/art/palette.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/hud/hud_layout.hpp"

namespace present {

void draw_confetti(const ui::Canvas& canvas, float age) {
    constexpr int pieces = 140;
    constexpr float lasts = 3.2f;
    constexpr float drag = 3;
    constexpr float sinking = 0.17f;  // Of the picture's height, in a second.
    constexpr std::array colors{ui::accent, ui::good, art::cyan, art::lilac, art::amber, ui::white};
    const ui::Rect picture = canvas.bounds();
    const ui::Canvas sheet = canvas.layer(ui::presence(age, 0, lasts, 0.5f));
    core::Random random(1);
    const auto between = [&](float low, float high) {
        return core::mix(low, high, gfx::share(random.below(1000), 1000));
    };
    for (int piece = 0; piece < pieces && age > 0 && age < lasts; ++piece) {
        const auto side = static_cast<float>(piece % 2);
        const float inward = between(0.02f, 0.52f);
        const float rise = between(0.35f, 1.15f);
        const float spin = between(3, 8);
        const float flown = 1 - std::exp(-drag * age);
        const float across = inward * flown + 0.012f * std::sin(spin * age);
        const ui::vec2 centre = picture.at(side + (1 - 2 * side) * across, 1 - rise * flown + sinking * age);
        const ui::vec2 along = 9.0f * gfx::around(spin * age + static_cast<float>(piece));
        const ui::vec2 wide = 0.55f * std::cos(1.3f * spin * age) * ui::vec2(-along.y, along.x);
        const ui::Color color = colors[piece / 2 % colors.size()];
        sheet.triangle({centre - along - wide, centre + along - wide, centre + along + wide}, {color, color, color});
        sheet.triangle({centre - along - wide, centre + along + wide, centre - along + wide}, {color, color, color});
    }
}

void draw_celebration(const ui::Canvas& canvas, const Playhead& playhead) {
    constexpr std::string_view command = "$ git tag v1.0 && git push --tags";
    constexpr float typing_seconds = 0.7f;
    constexpr float lands_at = 0.85f;
    const runner::Run& run = playhead.run;
    const float age = playhead.seconds(run.stage().phase_clock);
    const bool still = playhead.comfort.reduced_motion;
    const float room = canvas.edges().width - 3 * ui::margin;
    if (!still) {
        draw_confetti(canvas, age - lands_at);
    }

    const gfx::TextStyle typed = ui::mono(20, ui::good);
    const ui::Rect terminal = ui::centred(headline_place(canvas.grid(), 40), canvas.width(command, typed) + 32, 42);
    const ui::Canvas prompt = canvas.layer(ui::ease_out(age / 0.15f));
    prompt.card(terminal, ui::good);
    prompt.typed_text(terminal.at(0, 0.5f) + ui::vec2(16, 0), command, typed,
                      static_cast<std::size_t>(age / typing_seconds * static_cast<float>(command.size())));

    const float slam = still ? 1 : core::mix(1.6f, 1.0f, ui::ease_out_back((age - lands_at) / 0.25f));
    canvas.layer(core::ramp(age, lands_at, lands_at + 0.25f))
        .fitted_text(headline_place(canvas.grid(), 122), release_headline,
                     ui::outlined(ui::display(96 * slam, ui::accent, ui::Align::centre)), room * slam);
    canvas.layer(ui::ease_out((age - lands_at - 0.5f) / 0.3f))
        .fitted_text(headline_place(canvas.grid(), 192),
                     fmt::format("{} commits, just ahead of the Deadline", grouped(run.tallies().commits_pushed)),
                     ui::outlined(ui::body(26, ui::white, ui::Align::centre)), room);
}

}  // namespace present
