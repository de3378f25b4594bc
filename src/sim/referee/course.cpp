#include "sim/referee/course.hpp"

#include "sim/runner/track/track.hpp"

namespace referee {
namespace {

// The track adds up its steps in another order than the forecast does, so the two can differ in the last bits.
constexpr double rounding_allowance = 1e-6;

/// Narrows a timed hazard's box to the states that it will be in. False if it will be off throughout.
bool fit_to_beam(const runner::HazardDef& shape, Ticks elapsed, Mark& mark) {
    std::swap(mark.box.min.y, mark.box.max.y);
    bool ever_on = false;
    for (Ticks tick = mark.when.first; tick <= mark.when.last; ++tick) {
        if (const runner::BeamState& state = *runner::beam_phase(shape, elapsed + tick).state; state.on) {
            ever_on = true;
            mark.box.min.y = std::min(mark.box.min.y, state.bottom);
            mark.box.max.y = std::max(mark.box.max.y, state.top);
        }
    }
    return ever_on;
}

}  // namespace

void Course::add(const Mark& mark) {
    marks_.push_back(mark);
    Mark* const added = marks_.end() - 1;
    const auto arrival = [](const Mark& each) { return each.when.first; };
    std::rotate(std::ranges::upper_bound(marks_.begin(), added, mark.when.first, {}, arrival), added, marks_.end());
}

ArrivalForecast::ArrivalForecast(const runner::Tuning& tuning, const runner::Pace& pace, Ticks elapsed)
    : tuning_(tuning), forecast_(tuning, pace), elapsed_(elapsed) {
    covered_.push_back(0);
}

std::optional<Mark> ArrivalForecast::obstacle(const runner::HazardDef& shape, runner::Point foot) {
    Mark mark{.box = runner::box_of(shape, foot)};
    const double margin = tuning_.capsule_radius + rounding_allowance;
    mark.when = {arrival(-mark.box.max.z - margin), arrival(-mark.box.min.z + margin) - 1};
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

Ticks ArrivalForecast::arrival(double distance) {
    while (covered_.back() < distance && covered_.room() > 0) {
        forecast_.step();
        covered_.push_back(forecast_.distance());
    }
    return std::min(static_cast<Ticks>(std::ranges::lower_bound(covered_, distance) - covered_.begin()), reach);
}

}  // namespace referee
