#include "sim/referee/course.hpp"

#include "sim/runner/track/track.hpp"

namespace referee {
namespace {

// The track adds up its steps in another order than the forecast does, so the two can differ in the last bits.
constexpr double rounding_allowance = 1e-6;

}  // namespace

bool fit_to_beam(const runner::HazardDef& shape, Ticks elapsed, Mark& mark) {
    const double base = mark.box.min.y - shape.bottom;
    std::swap(mark.box.min.y, mark.box.max.y);
    bool ever_on = false;
    for (Ticks tick = mark.when.first; tick <= mark.when.last; ++tick) {
        if (const runner::BeamState& state = *runner::beam_phase(shape, elapsed + tick).state; state.on) {
            ever_on = true;
            mark.box.min.y = std::min(mark.box.min.y, base + state.bottom);
            mark.box.max.y = std::max(mark.box.max.y, base + state.top);
        }
    }
    return ever_on;
}

void Course::add(const Mark& mark) {
    marks_.push_back(mark);
    Mark* const added = marks_.end() - 1;
    const auto arrival = [](const Mark& each) { return each.when.first; };
    std::rotate(std::ranges::upper_bound(marks_.begin(), added, mark.when.first, {}, arrival), added, marks_.end());
}

Mark lane_mark(const runner::Tuning& tuning, int lane, Ticks tick, bool prize) {
    const runner::Point middle{runner::lane_x(tuning.lane_width, lane), 0, 0};
    // A tick either way allows for how the rules round.
    return {.when = {std::max(tick - 1, 1), tick + 1}, .box = {middle, middle}, .prize = prize, .want = Want::lane};
}

ArrivalForecast::ArrivalForecast(const runner::Tuning& tuning, const runner::Pace& pace, Ticks elapsed)
    : tuning_(tuning), forecast_(tuning, pace), elapsed_(elapsed) {
    covered_.push_back(0);
}

std::optional<Mark> ArrivalForecast::obstacle(const SeenHazard& hazard) {
    const runner::HazardDef& shape = *hazard.shape;
    Mark mark{.box = runner::box_of(shape, hazard.foot)};
    const double margin = tuning_.capsule_radius + hazard.stretch / 2 + rounding_allowance;
    mark.when = {arrival(-mark.box.max.z - margin, hazard.speed), arrival(-mark.box.min.z + margin, hazard.speed) - 1};
    if (mark.when.last >= reach - 1 || (!shape.cycle.empty() && !fit_to_beam(shape, elapsed_, mark))) {
        return std::nullopt;
    }
    return mark;
}

std::optional<Mark> ArrivalForecast::prize(runner::Point centre) {
    Ticks tick = arrival(-centre.z);
    if (tick >= reach) {
        return std::nullopt;
    }
    if (tick > 1 && -centre.z - covered_[tick - 1] < covered_[tick] + centre.z) {
        --tick;
    }
    centre.z += covered_[tick];
    return Mark{.when = {tick, tick}, .box = {centre, centre}, .prize = true};
}

Marks ArrivalForecast::trail(const SeenTrail& seen, int first, Ticks jitter) {
    const runner::Trail& trail = seen.trail;
    Marks marks;
    for (int index = first; index < trail.commits.size(); ++index) {
        if (auto mark = prize(trail.centre_of(index))) {
            mark->box.min.z = 0;
            mark->want = Want::commit;
            marks.push_back(*mark);
        }
    }
    if (marks.empty()) {
        return marks;
    }
    const Ticks origin = marks.front().when.first - trail.commits[first].at;
    // One who joins a trail part of the way along makes only the presses from there on.
    const Ticks earliest = first > trail.next ? marks.front().when.first - jitter : 1;
    for (const runner::TimedPress& press : seen.presses) {
        if (const Ticks from = origin + press.at.ticks - jitter; from >= earliest) {
            marks.push_back({.when = {from, from}, .prize = true, .want = Want::press, .button = press.button});
        }
    }
    return marks;
}

Terrain ArrivalForecast::terrain(const runner::Track::Decks& decks, const std::optional<runner::Zone>& set_piece) {
    std::vector<runner::Footing> by_tick(1);
    const auto ticks_of = [&](double near_z, double far_z, double speed) {
        const runner::TickSpan span{arrival(-near_z, speed), std::min(arrival(-far_z, speed), reach - 1)};
        by_tick.resize(std::max<std::size_t>(by_tick.size(), span.last + 1));
        return span;
    };
    for (const runner::Deck& deck : decks) {
        const runner::TickSpan span = ticks_of(deck.near_z, deck.far_z(), deck.speed);
        for (Ticks tick = span.first; tick <= span.last; ++tick) {
            deck.raise(by_tick[tick], -covered(tick, deck.speed));
        }
    }
    if (set_piece) {
        const runner::TickSpan span = ticks_of(set_piece->near_z, set_piece->far_z, 0);
        for (Ticks tick = span.first; tick <= span.last; ++tick) {
            by_tick[tick].handling =
                set_piece->covers(-covered_[tick]) ? &set_piece->piece->handling : &runner::on_foot;
        }
    }
    return Terrain(std::move(by_tick));
}

Ticks ArrivalForecast::arrival(double distance, double speed) {
    while (covered_.back() < distance && covered_.room() > 0) {
        forecast_.step();
        covered_.push_back(forecast_.distance());
    }
    const auto falls_short = [&](const double& entry) {
        return covered(static_cast<Ticks>(&entry - covered_.begin()), speed) < distance;
    };
    return std::min(static_cast<Ticks>(std::ranges::partition_point(covered_, falls_short) - covered_.begin()), reach);
}

}  // namespace referee
