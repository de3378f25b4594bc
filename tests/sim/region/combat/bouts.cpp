#include "sim/region/combat/bouts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/referee/quest/fighter.hpp"
#include "sim/region/combat/arena.hpp"

namespace region::sample {
namespace {

const Monster& nearest_living(const Region& region) {
    const auto distance = [&](const Monster& monster) {
        return std::pair(monster.health == 0, ground_distance(monster.body.position, region.hero().body().position));
    };
    return *std::ranges::min_element(region.monster_system().monsters(), {}, distance);
}

Controls controls_of(Player player, const Region& region, int seed) {
    const Monster& foe = nearest_living(region);
    const vec2 here = plan_of(region.hero().body().position);
    const vec2 way = way_between(here, plan_of(foe.body.position));
    const bool near = glm::distance(here, plan_of(foe.body.position)) < foe.record->radius + 2;
    const bool opening = foe.act == Monster::Act::recovering || foe.act == Monster::Act::staggered;
    const bool hungry = region.hero().health() <= 4 + seed % 7;
    if (player == Player::masher) {
        return {.move = way, .attack = near, .eat = hungry};
    }
    if (player == Player::turtle) {
        return {
            .move = way, .block = region.in_fight() && !opening, .attack = near && opening, .eat = hungry && opening};
    }
    constexpr std::array timing_errors{0.0f, 0.0f, 0.0f, 3.6f, 6.6f};
    const referee::FightReflexes reflexes{.timing_error = timing_errors[static_cast<std::size_t>(player)],
                                          .seed = static_cast<std::uint64_t>(seed)};
    return referee::fight(region, reflexes).value_or(Controls{.move = way});
}

/// The content must hold one creature with one den.
Bout play_bout(const Land& land, const WorldContent& content, Progress progress, Player player, int start) {
    constexpr float golden_angle = 2.4f;
    const auto distance = static_cast<float>(11 - start % 8);
    const CreatureDef& foe = content.creatures.begin()->second;
    const vec2 den = *land.locate(foe.dens.front().site);
    progress.visits[land.record().id] = {.at = den + heading(golden_angle * static_cast<float>(start)) * distance};
    Events events;
    Story story(content, progress);
    Region region(land, story, events);
    Bout bout;
    for (; bout.ticks < core::to_ticks(300) && !bout.won && !bout.fell; ++bout.ticks) {
        events.clear();
        region.step(controls_of(player, region, start), events);
        bout.won = region.monster_system().foes().empty();
        bout.fell = region.hero().health() <= 0;
        for (const HeroStruck& struck : events_of<HeroStruck>(events)) {
            bout.damage += struck.damage;
        }
    }
    for (const Monster& monster : region.monster_system().monsters()) {
        bout.foe_health += static_cast<float>(monster.health) / static_cast<float>(foe.health * foe.dens.front().count);
    }
    return bout;
}

}  // namespace

void Tally::add(const Bout& bout) {
    shortest = bouts++ == 0 ? bout.ticks : std::min(shortest, bout.ticks);
    longest = std::max(longest, bout.ticks);
    ticks += bout.ticks;
    wins += bout.won ? 1 : 0;
    defeats += bout.fell ? 1 : 0;
    damage += bout.damage;
    worst_damage = std::max(worst_damage, bout.damage);
    foe_health += bout.foe_health;
}

std::string Tally::summary() const {
    const double each = 1.0 / bouts;
    return fmt::format(
        "won {} and fell in {} of {}; {:.1f} health lost (at most {}); {:.0f} s ({:.0f} to {:.0f}); {:.0f}% of the foe "
        "left",
        wins, defeats, bouts, damage * each, worst_damage, ticks * each * core::tick_seconds,
        shortest * core::tick_seconds, longest * core::tick_seconds, 100 * foe_health * each);
}

Bout bout_in_paddock(CreatureDef foe, int count, Player player, int start) {
    static const RegionDef record = [] {
        RegionDef lonely = paddock();
        lonely.companion.clear();
        return lonely;
    }();
    static const Land land(record);
    foe.dens = {{.site = {"gate", {0, 8}}, .count = count}};
    foe.drops.clear();
    WorldContent content;
    content.creatures.emplace(foe.id, foe);
    return play_bout(land, content, {}, player, start);
}

Bout bout_at_home(const Id& id, Player player, bool equipped, int start) {
    WorldContent content;
    CreatureDef& foe = content.creatures[id] = support::shipped_content().creatures.at(id);
    foe.dens = {{.site = foe.dens.at(0).site, .count = foe.dens.at(0).count}};
    foe.drops.clear();
    Progress progress;
    if (equipped) {
        content.items = support::shipped_content().items;
        for (auto& [name, item] : content.items) {
            item.caches.clear();
            if (item.kind == ItemKind::gear) {
                progress.items[name] = 1;
            }
        }
        const auto heals = [](const auto& entry) { return entry.second.heals; };
        progress.items[std::ranges::max_element(content.items, {}, heals)->first] = 2;
    }
    return play_bout(meadow_land(), content, progress, player, start);
}

}  // namespace region::sample
