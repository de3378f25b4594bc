#include "sim/runner/track/chunk_layout.hpp"

#include <cmath>

#include "engine/core/blend.hpp"
#include "sim/runner/track/beam_timing.hpp"

namespace runner {
namespace {

constexpr double nearest_frontier = 6;  // Nothing is laid at Hoppy's feet, however empty the track has become.

/// What spacing needs to know about a row.
struct RowTraits {
    bool needs_roll = false;
    double extra_depth = 0;
    const HazardDef* timed = nullptr;
};

RowTraits traits_of(const Rulebook& rules, const ChunkRow& row) {
    RowTraits traits;
    for (const RowHazard& placed : row.hazards) {
        const HazardDef& shape = rules.catalog.hazards[placed.hazard];
        traits.needs_roll = traits.needs_roll || hangs(shape, rules.tuning);
        traits.extra_depth = std::max(traits.extra_depth, shape.depth - rules.tuning.min_hazard_depth);
        traits.timed = shape.cycle.empty() ? traits.timed : &shape;
    }
    return traits;
}

/// Lays one chunk. Times are ticks from now, at which a row's near face reaches Hoppy's middle.
class ChunkLayer {
public:
    ChunkLayer(const Rulebook& rules, const Pace& pace, const Frontier& frontier, const LayoutRequest& request)
        : rules_(rules), request_(request), cursor_(rules.tuning, pace), start_(cursor_) {
        layout_.frontier = frontier;
        layout_.frontier.end = std::max(frontier.end, nearest_frontier);
        roll_ready_ = ticks_after(frontier.last_roll_row, rules.tuning.roll_spacing_seconds.ticks);
        row_ready_ = ticks_after(frontier.last_row, request.row_spacing);
        cursor_.go_to_distance(layout_.frontier.end);
        start_ = cursor_;
        origin_ = cursor_.ticks();
    }

    Layout lay() {
        const ChunkDef& chunk = *request_.chunk;
        for (const ChunkRow& row : chunk.rows) {
            lay_row(row);
        }
        if (chunk.breather()) {
            layout_.frontier.end += rules_.tuning.breather_length;
        }
        // Empty slots take their room too, so that the power-up draws never move a hazard.
        for (const PickupSlot& slot : chunk.pickups) {
            lay_slot(slot);
        }
        return layout_;
    }

private:
    Ticks ticks_after(double mark, Ticks spacing) {
        cursor_.go_to_distance(mark);
        return mark < 0 ? 0 : cursor_.ticks() + spacing;
    }

    int flip(int first_lane, int span) const { return request_.mirrored ? lane_count - span - first_lane : first_lane; }

    void lay_row(const ChunkRow& row) {
        const Tuning& tuning = rules_.tuning;
        const RowTraits traits = traits_of(rules_, row);
        Ticks arrival = std::max({origin_ + row.at.ticks, row_ready_, traits.needs_roll ? roll_ready_ : 0});
        if (traits.timed != nullptr) {
            arrival += wait_for_beam(*traits.timed, request_.elapsed + arrival);
        }
        row_origins_.push_back(arrival - row.at.ticks);

        cursor_.go_to_tick(arrival);
        const double near_face = cursor_.distance();
        for (const RowHazard& placed : row.hazards) {
            const HazardDef& shape = rules_.catalog.hazards[placed.hazard];
            const int first = flip(placed.first_lane, shape.lane_span);
            const Point foot{lane_x(tuning.lane_width, first, shape.lane_span), 0, -near_face - shape.depth / 2};
            layout_.hazards.push_back({.shape = &shape, .foot = foot, .lanes = lane_bits(first, shape.lane_span)});
        }

        // Whatever delayed this row delays the rest of the chunk, and so does a row that takes longer to cross.
        const Ticks crossing = core::to_ticks(traits.extra_depth / cursor_.speed());
        origin_ = row_origins_.back() + crossing;
        Frontier& frontier = layout_.frontier;
        frontier.last_row = near_face + traits.extra_depth;
        frontier.end = frontier.last_row + tuning.min_hazard_depth;
        if (traits.needs_roll) {
            frontier.last_roll_row = frontier.last_row;
            roll_ready_ = arrival + crossing + tuning.roll_spacing_seconds.ticks;
        }
    }

    /// A slot keeps its distance from the row nearest to it, since that row is what it tempts the player toward.
    Ticks slot_arrival(const PickupSlot& slot) const {
        const auto& rows = request_.chunk->rows;
        const auto apart = [&](const ChunkRow& row) { return std::abs(row.at.ticks - slot.at.ticks); };
        const auto nearest = std::ranges::min_element(rows, {}, apart);
        const Ticks origin = rows.empty() ? start_.ticks() : row_origins_[static_cast<int>(nearest - rows.begin())];
        return origin + slot.at.ticks;
    }

    void lay_slot(const PickupSlot& slot) {
        const Tuning& tuning = rules_.tuning;
        Forecast at_slot = start_;
        const Ticks arrival = slot_arrival(slot);
        // A breather's length is fixed in metres, so at speed it can end before its slot's time.
        const bool bounded = request_.chunk->breather();
        while (at_slot.ticks() < arrival &&
               (!bounded || at_slot.distance() + tuning.min_hazard_depth < layout_.frontier.end)) {
            at_slot.step();
        }
        layout_.frontier.end = std::max(layout_.frontier.end, at_slot.distance());
        if (&slot == request_.slot) {
            const int lane = flip(slot.lane, 1);
            const double height = slot.raised ? tuning.pickup_jump_height : tuning.pickup_run_height;
            layout_.pickup =
                Pickup{.centre = {lane_x(tuning.lane_width, lane), height, -at_slot.distance()}, .lane = lane};
            layout_.pickup_arrival = at_slot.ticks();
        }
    }

    const Rulebook& rules_;
    const LayoutRequest& request_;
    Layout layout_;
    Forecast cursor_;
    Forecast start_;
    Ticks origin_ = 0;  // What the next row's `at` counts from.
    Ticks row_ready_ = 0;
    Ticks roll_ready_ = 0;
    core::FixedVector<Ticks, max_chunk_rows> row_origins_;
};

}  // namespace

void Frontier::advance(double distance) {
    for (double* mark : {&end, &last_row, &last_roll_row}) {
        *mark = std::max(*mark - distance, -1.0);
    }
}

Ticks row_spacing(const Tuning& tuning, double difficulty, bool pursued) {
    const double seconds = core::mix(tuning.spacing_seconds_start, tuning.spacing_seconds_end, difficulty);
    const double relief = pursued ? tuning.pursuit_relief_seconds : 0;
    return core::to_ticks(tuning.spacing_margin * (seconds + relief));
}

Layout lay_out(const Rulebook& rules, const Pace& pace, const Frontier& frontier, const LayoutRequest& request) {
    return ChunkLayer(rules, pace, frontier, request).lay();
}

}  // namespace runner
