#include "present/runner/ending/credits.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/runner/hud/ship/modifiers.hpp"
#include "present/runner/ship/doors.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

constexpr float credits_speed = 72;  // Units in a second.
constexpr float credits_last_hold = 2.5f;

/// With the space above it.
float credit_height(const CreditLine& line) {
    return std::array{130.0f, 74.0f, 40.0f, 28.0f}[static_cast<std::size_t>(line.kind)];
}

gfx::TextStyle credit_style(const CreditLine& line) {
    constexpr ui::Align centre = ui::Align::centre;
    return std::array{ui::display(46, ui::accent, centre), ui::mono(ui::small_text, ui::good, centre),
                      ui::display(26, line.color, centre),
                      ui::body(ui::small_text, ui::muted, centre)}[static_cast<std::size_t>(line.kind)];
}

std::string credit_count(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count == 0 ? "No" : grouped(count), count == 1 ? one : many);
}

}  // namespace

Credits::Credits(const runner::Run& run) {
    using enum CreditLine::Kind;
    const runner::Tallies& tallies = run.tallies();
    add(title, "CODEBASE CORRIDOR");
    add(name, "v1.0: it works on this machine", ui::muted);
    add_cast(run);
    add_modifiers(run);
    add_makings();
    add(heading, "// Known issues");
    add(remark, credit_count(tallies.commits_lost, "commit was", "commits were") + " lost in this release.");
    add(remark, credit_count(tallies.hits_taken, "hazard was", "hazards were") + " tested in production.");
    add(remark, "The Deadline will return in v1.1.");
    add(title, "THANKS FOR PLAYING");
}

void Credits::add(CreditLine::Kind kind, std::string text, ui::Color color) {
    lines_.push_back({kind, std::move(text), color});
}

void Credits::add_cast(const runner::Run& run) {
    using enum CreditLine::Kind;
    const runner::Catalog& catalog = run.rules().catalog;
    add(heading, "// Starring");
    add(name, "Hoppy");
    add(remark, "who did every stunt, with your help");
    add(heading, "// Blockers, in order of appearance");
    for (const runner::Stop& stop : run.ship()->route.stops()) {
        const runner::BossDef& boss = catalog.bosses[stop.boss];
        add(name, boss.name, color_of(boss.look));
        add(remark, boss.taunt);
    }
    add(heading, "// Filmed on location");
    for (const runner::Stop& stop : run.ship()->route.stops()) {
        add(name, place_behind(catalog, stop.door).name);
    }
}

void Credits::add_modifiers(const runner::Run& run) {
    using enum CreditLine::Kind;
    for (const bool debts : {false, true}) {
        std::vector<HeldModifier> held = modifiers_held(run);
        std::erase_if(held, [&](HeldModifier modifier) { return modifier.debt != debts; });
        if (!held.empty()) {
            add(heading, debts ? "// TODO: pay these back" : "// With help from");
        }
        for (const HeldModifier modifier : held) {
            add(name, modifier.def->name, color_of(modifier.def->look));
        }
    }
}

/// As THIRD-PARTY.md lists them.
void Credits::add_makings() {
    using enum CreditLine::Kind;
    add(heading, "// Set in");
    add(name, "Inter and JetBrains Mono");
    add(heading, "// Built with");
    for (const char* libraries :
         {"SDL 2, OpenAL Soft, libepoxy", "Bullet, GLM, {fmt}, stb", "Pango, Cairo, GLib", "utf8proc, UTF8-CPP, CLI11",
          "JSON for Modern C++, Valijson", "libzip, fflate, Emscripten"}) {
        add(name, libraries);
    }
}

float Credits::length() const {
    float length = 0;
    for (const CreditLine& line : lines_) {
        length += credit_height(line);
    }
    return length - credit_height(lines_.front());
}

float Credits::seconds() const {
    return length() / credits_speed + credits_last_hold;
}

void Credits::draw(const ui::Canvas& canvas, ui::Rect room, float age, bool still) const {
    constexpr float half_a_line = 20;
    const float fade = still ? 1 : 60;
    const float page = room.height / 2;
    float rolled = std::min(credits_speed * age, length());
    if (still && rolled < length()) {
        rolled = page * std::floor(rolled / page);
    }
    float y = room.centre().y - rolled - credit_height(lines_.front());
    for (const CreditLine& line : lines_) {
        y += credit_height(line);
        if (const float shown = ui::presence(y, room.y + half_a_line, room.bottom() - half_a_line, fade); shown > 0) {
            canvas.layer(shown).fitted_text({room.centre().x, y}, line.text, credit_style(line), room.width);
        }
    }
}

}  // namespace present
