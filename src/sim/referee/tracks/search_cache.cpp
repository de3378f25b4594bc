#include "sim/referee/tracks/search_cache.hpp"

#include "sim/referee/remedies.hpp"

namespace referee {
namespace {

/// Presses tried. A search that needs no more is quicker to make again than to look up.
constexpr int short_search = 24;
constexpr std::size_t most_searches_kept = 20'000;

void hash_handling(core::Hasher& hasher, const runner::Handling& handling) {
    hasher.add(handling.gravity, handling.jump, handling.air_jumps, handling.steering, handling.flying);
}

/// Of all that the planner reads.
std::uint64_t search_key(const Stance& start, const Course& course, int limit) {
    const TimingEnvelope& envelope = start.envelope;
    const Ticks origin = envelope.tick;
    core::Hasher hasher;
    hasher.add(limit, origin > 0, start.next_press - origin);
    for (const runner::Player* body : {&envelope.early, &envelope.late}) {
        body->hash_into(hasher);
        body->hash_footing_into(hasher);
        hash_handling(hasher, body->handling());
    }
    Ticks end = origin;
    for (const Mark& mark : course) {
        hasher.add(mark.when.first - origin, mark.when.last - origin, mark.want);
        hasher.add(mark.box.min.x, mark.box.max.x, mark.box.min.y, mark.box.max.y);
        end = std::max(end, mark.when.last + 2 * human_reflexes.jitter + 1);
    }
    for (Ticks tick = origin; tick <= end; tick = std::min(envelope.terrain->steady_until(tick), end) + 1) {
        const runner::Footing& footing = envelope.terrain->at(tick);
        hasher.add(tick - origin, footing.height[0], footing.height[1], footing.height[2]);
        hash_handling(hasher, *footing.handling);
    }
    return hasher.digest();
}

Move moved_in_time(Move move, Ticks by, const Terrain* terrain) {
    move.from += by;
    move.after.envelope.tick += by;
    move.after.envelope.terrain = terrain;
    move.after.next_press += by;
    return move;
}

}  // namespace

std::optional<Plan> SearchCache::search(const Stance& start, const Course& course, int limit, int& spent) {
    const auto search_within = [&](int effort) {
        int left = effort;
        std::optional<Plan> plan = find_plan_within(*tuning_, human_reflexes, start, course, left);
        spent += effort - left + 1;
        return std::pair(plan, left > 0);
    };
    if (const auto [plan, complete] = search_within(short_search); complete) {
        return plan;
    }
    if (known_.size() > most_searches_kept) {
        known_.clear();
    }
    const auto [entry, is_new] = known_.try_emplace(search_key(start, course, limit));
    std::optional<std::vector<Move>>& moves = entry->second;
    if (const std::optional<Plan> found = is_new ? search_within(limit).first : std::nullopt) {
        moves.emplace();
        for (const Move& move : *found) {
            moves->push_back(moved_in_time(move, -start.envelope.tick, nullptr));
        }
    }
    if (!moves) {
        return std::nullopt;
    }
    Plan plan;
    for (const Move& move : *moves) {
        plan.push_back(moved_in_time(move, start.envelope.tick, start.envelope.terrain));
    }
    return plan;
}

}  // namespace referee
