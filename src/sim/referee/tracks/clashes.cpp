#include "sim/referee/tracks/clashes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/referee/tracks/fixes.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace referee {
namespace {

using runner::ItemKind;

class ClashFinder {
public:
    ClashFinder(const runner::Rulebook& rules, const runner::TrackLayout& layout)
        : rules_(rules), layout_(layout), track_(layout.def()) {}

    std::vector<TrackFault> take() { return std::move(faults_); }

    /// A fight takes the whole road, and its entrance and its end take the controls.
    void check_boss(int boss, const TrackScene& scene) {
        const auto [from, until] = layout_.timing(boss);
        std::vector<int> intruders;
        for (int item = 0; item < std::ssize(track_.items); ++item) {
            const runner::TrackLayout::Timing other = layout_.timing(item);
            const bool lasts = other.until > other.from;
            if (item != boss && other.from < until && other.until > from - (lasts ? 0 : 1) &&
                !may_open_with(boss, item)) {
                intruders.push_back(item);
            }
        }
        for (const Obstacle& obstacle : scene.obstacles_near({from, from})) {
            if (obstacle.mark.when.last > from) {
                intruders.push_back(obstacle.item);
            }
        }
        for (const int item : intruders) {
            blame(item, fmt::format("The fight with {} needs the track to itself, and has no room for the {}.",
                                    name(boss), name(item)));
        }
    }

    /// The track holds one at a time, so the next must wait until the last has gone by, and then come over the horizon.
    void check_set_pieces() {
        const std::vector<int>& pieces = layout_.items_of(ItemKind::set_piece);
        const auto needed =
            static_cast<Ticks>((rules_.tuning.despawn_z - rules_.tuning.spawn_horizon_z) / layout_.stride());
        for (std::size_t index = 1; index < pieces.size(); ++index) {
            const int item = pieces[index];
            const Ticks gap = layout_.timing(item).from - layout_.timing(pieces[index - 1]).until;
            if (gap < needed) {
                const runner::Pulses missing =
                    runner::rounded_up(pulse_at(track_.music, needed - gap) + 1, runner::pulses_a_beat);
                blame(item,
                      fmt::format("{} must start at least {:.1f} s after {} ends.", name(item),
                                  core::to_seconds(needed), name(pieces[index - 1])),
                      gap >= 0 ? std::optional(delay(rules_.catalog, track_, item, Fix::Moves::rest, missing))
                               : std::nullopt);
            }
        }
    }

    void check_decks() {
        const std::vector<int>& items = layout_.items_of(ItemKind::deck);
        std::array<Ticks, runner::lane_count> free_from{};
        for (std::size_t index = 0; index < items.size(); ++index) {
            const runner::DeckDef& deck = layout_.decks()[index];
            // A tick is forgiven, since a deck that is moved may gain or lose one.
            const double seconds = core::to_seconds(deck.until.ticks - deck.from.ticks + 1);
            if (std::abs(deck.far_height - deck.near_height) > runner::steepest_slope * seconds) {
                blame(items[index], fmt::format("This {} is too steep. It may climb {} m in a second.",
                                                name(items[index]), runner::steepest_slope));
            }
            for (int lane = deck.first_lane; lane < deck.first_lane + deck.lane_span; ++lane) {
                if (deck.from.ticks < std::exchange(free_from[lane], std::max(free_from[lane], deck.until.ticks))) {
                    blame(items[index], fmt::format("This {} starts inside another deck.", name(items[index])));
                }
            }
        }
    }

private:
    std::string name(int item) const { return item_name(rules_.catalog, track_.items[item]); }

    /// A checkpoint may stand where a fight opens, and of two bosses only the later is to blame.
    bool may_open_with(int boss, int item) const {
        const ItemKind kind = track_.items[item].kind;
        return (kind == ItemKind::checkpoint && layout_.timing(item).from == layout_.timing(boss).from) ||
               (kind == ItemKind::boss && item < boss);
    }

    void blame(int item, std::string cause, const std::optional<Fix>& fix = {}) {
        if (std::ranges::count(faults_, item, &TrackFault::item) == 0) {
            faults_.push_back({item, layout_.timing(item).from, std::move(cause),
                               fix.value_or(removal(rules_.catalog, track_, item))});
        }
    }

    const runner::Rulebook& rules_;
    const runner::TrackLayout& layout_;
    const runner::TrackDef& track_;
    std::vector<TrackFault> faults_;
};

}  // namespace

std::vector<TrackFault> find_clashes(const runner::Rulebook& rules, const runner::TrackLayout& layout,
                                     const TrackScene& scene) {
    ClashFinder finder(rules, layout);
    for (const int boss : layout.items_of(ItemKind::boss)) {
        finder.check_boss(boss, scene);
    }
    finder.check_set_pieces();
    finder.check_decks();
    return finder.take();
}

std::optional<TrackFault> find_bait(const runner::Rulebook& rules, const runner::TrackLayout& layout,
                                    const TrackScene& scene, int trail, const std::set<int>& ignored) {
    const runner::TrailDef& line = layout.trails()[trail];
    const std::span<const Obstacle> near = scene.obstacles_near({line.from.ticks, line.until.ticks});
    runner::Player body =
        runner::Player::standing_on(rules.tuning, scene.terrain.at(line.from.ticks), line.lane, line.level);
    auto press = line.presses.begin();
    for (Ticks tick = line.from.ticks; tick <= line.until.ticks; ++tick) {
        const bool pressed = press != line.presses.end() && press->at.ticks <= tick;
        body.step(rules.tuning, pressed ? pressing(press++->button) : runner::Input{}, scene.terrain.at(tick));
        const auto hit = std::ranges::find_if(near, [&](const Obstacle& obstacle) {
            // Commits that pass beneath a thing can be taken in a roll.
            const bool beneath = !body.airborne() && obstacle.mark.box.min.y >= body.y() + rules.tuning.rolling_height;
            return !beneath && obstacle.mark.when.first <= tick && tick <= obstacle.mark.when.last &&
                   !TimingEnvelope{body, body}.satisfies(rules.tuning, obstacle.mark) &&
                   !ignored.contains(obstacle.item);
        });
        if (hit != near.end()) {
            const int item = layout.items_of(ItemKind::trail)[trail];
            return TrackFault{
                item, tick,
                fmt::format("This trail leads into the {}.", item_name(rules.catalog, layout.def().items[hit->item])),
                removal(rules.catalog, layout.def(), item)};
        }
    }
    return std::nullopt;
}

}  // namespace referee
