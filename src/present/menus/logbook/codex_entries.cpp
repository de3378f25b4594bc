#include "present/menus/logbook/codex_entries.hpp"

#include <fmt/core.h>

#include "present/menus/run_kinds.hpp"
#include "present/runner/drive/run_stats.hpp"

namespace present {
namespace {

std::string advice_for(runner::DodgeHint hint) {
    constexpr auto advice = core::words("Jump over it.", "Roll under it.", "Change lane.", "Jump, or go round.",
                                        "Roll under it, or time a jump.", "Follow its chevrons: jump or roll.");
    return std::string(advice[static_cast<std::size_t>(hint)]);
}

std::vector<CodexEntry> entries_of_track(const runner::Catalog& catalog) {
    std::vector<CodexEntry> entries;
    for (const runner::HazardDef& shape : catalog.hazards) {
        if (shape.kind != "projectile") {
            const auto namesakes = std::ranges::count(catalog.hazards, shape.name, &runner::HazardDef::name);
            std::string name = namesakes > 1 ? unicode::isolated(shape.name) + ", " + shape.variant : shape.name;
            std::ranges::replace(name, '_', ' ');
            entries.push_back({codex_id(shape), "Hazard", name, shape.story, advice_for(shape.hint),
                               runner::Hazard{.shape = &shape}});
        }
    }
    for (const runner::PowerUpDef& power_up : catalog.power_ups) {
        entries.push_back({codex_id(power_up.kind), "Power-up", power_up.name, power_up.story, "Run through it.",
                           runner::Pickup{.power_up = power_up.kind}});
    }
    for (int index = 0; index < std::ssize(catalog.tools); ++index) {
        const runner::ToolDef& tool = catalog.tools[index];
        entries.push_back({codex_id(tool), "Tool", tool.name, "It fires at the boss as you pick it up.",
                           fmt::format("{} damage, unless it is resisted.", tool.damage),
                           runner::Pickup{.tool = index}});
    }
    for (const runner::BossDef& boss : catalog.bosses) {
        entries.push_back({codex_id(boss), "Boss", boss.name, "“" + unicode::isolated(boss.taunt) + "”",
                           catalog.set_pieces.empty() ? fmt::format("{} health at first. Watch the floor.", boss.hp)
                                                      : std::string(advice_against(boss)),
                           &boss});
    }
    return entries;
}

/// A severity's debts are behind no door, and its picker tells of them.
void add_route_entries(const runner::Catalog& catalog, std::vector<CodexEntry>& entries) {
    constexpr auto debts_by_rank = core::words("light", "middling", "heavy");
    constexpr auto perks_by_rank = core::words("modest", "good", "strong");
    static_assert(debts_by_rank.size() == runner::rank_count);
    for (const runner::SetPieceDef& piece : catalog.set_pieces) {
        const runner::PlaceDef& place = runner::place_named(catalog, piece.place);
        entries.push_back({codex_id(piece), "Set piece", piece.name, piece.story,
                           unicode::isolated(place.name) + ", halfway through.", &place});
    }
    for (const runner::ModifierDef& perk : catalog.perks) {
        entries.push_back({perk_codex_id(perk),
                           "Perk",
                           perk.name,
                           perk.story,
                           fmt::format("Its door has a {} debt.", debts_by_rank[perk.rank - 1]),
                           {},
                           &perk.look});
    }
    for (const runner::ModifierDef& debt : catalog.debts) {
        if (debt.severity == 0) {
            entries.push_back({debt_codex_id(debt),
                               "Debt",
                               debt.name,
                               debt.story,
                               fmt::format("Its door has a {} perk.", perks_by_rank[debt.rank - 1]),
                               {},
                               &debt.look});
        }
    }
}

}  // namespace

std::vector<CodexEntry> codex_entries(const runner::Rulesets& rulesets) {
    std::vector<CodexEntry> entries = entries_of_track(rulesets.current().catalog);
    if (!rulesets.has(runner::Mode::ship)) {
        return entries;
    }
    const runner::Catalog& catalog = rulesets.current(runner::Mode::ship).catalog;
    std::vector<CodexEntry> of_ship = entries_of_track(catalog);
    add_route_entries(catalog, of_ship);
    for (CodexEntry& entry : of_ship) {
        if (std::ranges::count(entries, entry.id, &CodexEntry::id) == 0) {
            entry.mode = runner::Mode::ship;
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

}  // namespace present
