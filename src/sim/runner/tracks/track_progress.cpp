#include "sim/runner/tracks/track_progress.hpp"

#include <algorithm>

#include "sim/runner/tracks/track_catalog.hpp"

namespace runner {
namespace {

/// What is left of a boss's item after a start in the middle of it must be worth the entrance.
constexpr Ticks shortest_fight = 3 * core::ticks_per_second;

int slot_of(const Catalog& catalog, const BossDef* boss) {
    return boss != nullptr ? static_cast<int>(boss - catalog.bosses.data()) : 0;
}

}  // namespace

TrackProgress::TrackProgress(const Rulebook& rules, SharedTrack layout, Ticks now) : layout_(std::move(layout)) {
    pass_checkpoint(now);
    if (const std::vector<int>& bosses = layout_->items_of(ItemKind::boss); !bosses.empty()) {
        boss_ = slot_of(rules.catalog, boss_named(rules.catalog, layout_->def().items[bosses.front()].id));
    }
}

void TrackProgress::fill(const Rulebook& rules, Ticks now, Track& track) {
    const TrackLayout& layout = *layout_;
    const auto in_view = [&](int item) {
        return (now - layout.timing(item).from) * layout.stride() > rules.tuning.spawn_horizon_z;
    };
    const auto gone_by = [&](int item) { return layout.timing(item).until < now; };
    const TrackItems& items = layout.def().items;
    for (; next_item_ < std::ssize(items) && in_view(next_item_); ++next_item_) {
        if (!gone_by(next_item_) && items[next_item_].kind != ItemKind::set_piece) {
            layout.lay(rules, next_item_, now, track);
        }
    }
    // The track holds one set piece at a time, so the next waits for it.
    const std::vector<int>& pieces = layout.items_of(ItemKind::set_piece);
    for (; !track.set_piece && next_set_piece_ < std::ssize(pieces) && in_view(pieces[next_set_piece_]);
         ++next_set_piece_) {
        if (!gone_by(pieces[next_set_piece_])) {
            layout.lay(rules, pieces[next_set_piece_], now, track);
        }
    }
}

bool TrackProgress::pass_checkpoint(Ticks now) {
    const std::vector<int>& checkpoints = layout_->items_of(ItemKind::checkpoint);
    const int before = checkpoints_passed_;
    while (checkpoints_passed_ < std::ssize(checkpoints) &&
           layout_->timing(checkpoints[checkpoints_passed_]).from <= now) {
        ++checkpoints_passed_;
    }
    return checkpoints_passed_ > before;
}

std::optional<BossCall> TrackProgress::call_boss(const Rulebook& rules, Ticks now) {
    const Tuning& tuning = rules.tuning;
    const std::vector<int>& bosses = layout_->items_of(ItemKind::boss);
    while (next_boss_ < std::ssize(bosses) && layout_->timing(bosses[next_boss_]).from <= now) {
        const int item = bosses[next_boss_++];
        const BossDef* boss = boss_named(rules.catalog, layout_->def().items[item].id);
        const Ticks ending = std::max(tuning.boss_defeat_short_seconds.ticks, tuning.boss_outro_seconds.ticks);
        const Ticks fight = layout_->timing(item).until - now - tuning.boss_intro_short_seconds.ticks - ending - 1;
        if (boss != nullptr && fight >= shortest_fight) {
            boss_ = slot_of(rules.catalog, boss);
            // Its health fits the time that it is given, less the wait for the first tool.
            const double seconds = core::to_seconds(fight) + tuning.boss_tool_spawn_z / layout_->def().speed;
            // One with no weak point takes no more from a streak of hits.
            const double streak =
                boss->phases.front().rule == FightRule::collect ? 1 + 2 * tuning.weak_streak_damage : 1;
            const double health = std::max(seconds, 1.0) * tuning.track_boss_health_rate / boss->tool_interval / streak;
            return BossCall{.slot = boss_, .health_scale = health / boss->hp, .time_limit = fight};
        }
    }
    return std::nullopt;
}

void TrackProgress::hash_into(core::Hasher& hasher) const {
    hasher.add(layout_->digest(), next_item_, next_set_piece_, next_boss_, checkpoints_passed_);
}

}  // namespace runner
