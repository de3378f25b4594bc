#include "sim/runner/hero/health.hpp"

#include <cmath>

#include "engine/core/blend.hpp"

namespace runner {
namespace {

// The Deadline covers most of the gap at once, so that a hit is felt, then creeps closer for the rest of the pursuit.
constexpr double lunge_share = 0.7;
constexpr double lunge_seconds = 1.5;

double threat_at(Ticks total, Ticks left) {
    const double lunge = core::ramp(core::to_seconds(total - left), 0.0, lunge_seconds);
    const double creep = 1 - static_cast<double>(left) / total;
    return lunge_share * lunge + (1 - lunge_share) * creep;
}

}  // namespace

void Health::take_hit(const Tuning& tuning, std::string_view kind, Duration pursuit, Events& events) {
    --hp_;
    events.push_back(DamageTaken{kind, hp_});
    events.push_back(HealthChanged{hp_, tuning.max_hp});
    events.push_back(PlayerAction{hp_ == 0 ? Action::dead : Action::hurt});
    if (hp_ == 0) {
        end_pursuit(tuning, 1, events);
        return;
    }
    iframes_.start(tuning.hit_iframes.ticks);
    pursuit_length_ = pursuit;
    pursuit_.start(pursuit.ticks);
    critical_ = false;
    events.push_back(PursuitStarted{pursuit.seconds});
    events.push_back(PursuitAlert{Alert::warn, pursuit.seconds});
}

void Health::absorb_hit(const Tuning& tuning, Tallies& tallies, Events& events) {
    iframes_.start(tuning.hit_iframes.ticks);
    if (pursued()) {
        recover(tuning, Recovery::shield, tallies, events);
    }
}

void Health::count_down(const Tuning& tuning, Tallies& tallies, Events& events) {
    iframes_.count();
    if (pursuit_.count()) {
        recover(tuning, Recovery::timer, tallies, events);
    }
    if (!pursued()) {
        return;
    }
    const double remaining = core::to_seconds(pursuit_.left());
    events.push_back(PursuitProgress{remaining, pursuit_length_.seconds});
    if (!critical_ && pursuit_.left() <= tuning.pursuit_critical_seconds.ticks) {
        critical_ = true;
        events.push_back(PursuitAlert{Alert::critical, remaining});
    }
    set_threat(tuning, threat_at(pursuit_length_.ticks, pursuit_.left()), events);
}

void Health::hash_into(core::Hasher& hasher) const {
    hasher.add(hp_, pursuit_.left(), iframes_.left(), critical_, threat_, announced_threat_);
}

void Health::recover(const Tuning& tuning, Recovery reason, Tallies& tallies, Events& events) {
    ++tallies.recoveries;
    hp_ = tuning.max_hp;
    events.push_back(HealthChanged{hp_, tuning.max_hp});
    events.push_back(PursuitRecovered{reason});
    end_pursuit(tuning, 0, events);
}

void Health::end_pursuit(const Tuning& tuning, double final_threat, Events& events) {
    pursuit_.stop();
    critical_ = false;
    events.push_back(PursuitAlert{Alert::clear, 0});
    set_threat(tuning, final_threat, events);
}

void Health::set_threat(const Tuning& tuning, double threat, Events& events) {
    threat_ = threat;
    const double change = std::abs(threat - announced_threat_);
    const bool worth_telling = change >= tuning.pursuer_distance_epsilon || !pursued();
    if (change > 0 && worth_telling) {
        announced_threat_ = threat;
        events.push_back(PursuerDistanceChanged{threat});
    }
}

}  // namespace runner
