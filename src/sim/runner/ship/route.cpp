#include "sim/runner/ship/route.hpp"

#include "sim/runner/streams.hpp"

namespace runner {
namespace {

/// What is wanted is drawn this many times as often as what would only do.
constexpr double preference = 1e6;

int count_of(const auto& list) {
    return static_cast<int>(list.size());
}

/// One that is behind no other door and on no stop, and of `rank` if any such is left.
int draw_modifier(const std::vector<ModifierDef>& all, int Door::* which, int rank, const Route::Stops& stops,
                  const Doors& doors, core::Random& random) {
    return random.weighted(count_of(all), [&](int index) {
        const bool owned = std::ranges::any_of(stops, [&](const Stop& stop) { return stop.door.*which == index; });
        if (owned || all[index].severity > 0 || std::ranges::count(doors, index, which) > 0) {
            return 0.0;
        }
        return all[index].rank == rank ? preference : 1.0;
    });
}

}  // namespace

Route::Route(const Rulebook& rules, std::uint64_t seed, int stage_index, const RouteSetup& setup)
    : severity_(setup.severity) {
    const int pieces = count_of(rules.catalog.set_pieces);
    const bool usual_start = severity_ == 1 && stage_index == 1;
    const auto& all = rules.catalog.set_pieces;
    const auto first = static_cast<int>(std::ranges::min_element(all, {}, &SetPieceDef::order) - all.begin());
    const int drawn = usual_start ? first : random_stream(seed, Stream::doors).below(pieces);
    arrive(rules, seed,
           {.stage_index = stage_index, .door = {setup.set_piece >= 0 ? setup.set_piece % pieces : drawn}});
    if (setup.boss >= 0) {
        here().boss = setup.boss % count_of(rules.catalog.bosses);
    }
}

Doors Route::doors(const Catalog& catalog, std::uint64_t seed) const {
    core::Random random = random_stream(seed, Stream::doors, here().stage_index);
    const auto& pieces = catalog.set_pieces;
    Doors doors;
    const int first_rank = random.below(rank_count);
    for (int lane = 0; lane < lane_count; ++lane) {
        // A place that the run has not been to comes before a choice of three.
        const int piece = random.weighted(count_of(pieces), [&](int index) {
            const auto same_place = [&](const Door& door) {
                return pieces[door.set_piece].place == pieces[index].place;
            };
            const bool visited = std::ranges::any_of(stops_, same_place, &Stop::door);
            const bool offered = std::any_of(doors.begin(), doors.begin() + lane, same_place);
            return (visited ? 1 : preference * preference) * (offered || same_place(here().door) ? 1 : preference);
        });
        const int rank = (first_rank + lane) % rank_count + 1;
        doors[lane] = {piece, draw_modifier(catalog.perks, &Door::perk, rank, stops_, doors, random),
                       draw_modifier(catalog.debts, &Door::debt, rank, stops_, doors, random)};
    }
    return doors;
}

void Route::take(const Rulebook& rules, std::uint64_t seed, const Door& door, int lane) {
    arrive(rules, seed, {.stage_index = here().stage_index + 1, .door = door, .lane = lane});
}

void Route::hash_into(core::Hasher& hasher) const {
    hasher.add(severity_, stops_.size());
    for (const Stop& stop : stops_) {
        hasher.add(stop.door.set_piece, stop.door.perk, stop.door.debt, stop.lane, stop.boss, stop.pushed, stop.hits);
    }
}

void Route::arrive(const Rulebook& rules, std::uint64_t seed, Stop stop) {
    stop.boss = draw_boss(rules, seed, stop.stage_index);
    if (stops_.room() == 0) {
        stops_.pop_back();
    }
    stops_.push_back(stop);
    traits_ = {};
    for_each_modifier(rules.catalog, [&](const ModifierDef& modifier) { traits_.add(modifier.traits); });
}

int Route::draw_boss(const Rulebook& rules, std::uint64_t seed, int stage_index) const {
    const auto& bosses = rules.catalog.bosses;
    const bool last = stage_index % rules.tuning.stages_to_ship == 0;
    return random_stream(seed, Stream::bosses, stage_index).weighted(count_of(bosses), [&](int index) {
        const bool fits = bosses[index].finale == last && (last || bosses[index].from_stage <= stage_index);
        const bool met = std::ranges::count(stops_, index, &Stop::boss) > 0;
        return (fits ? preference * preference : 1) * (met ? 1 : preference);
    });
}

}  // namespace runner
