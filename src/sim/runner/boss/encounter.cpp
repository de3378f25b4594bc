#include "sim/runner/boss/encounter.hpp"

#include <utility>

#include "sim/runner/streams.hpp"

namespace runner {
namespace {

constexpr double most_health = 1e9;  // Inside an int.

/// A repeat is never longer than the first showing, however the two are tuned.
Duration showing_length(bool repeat, Duration full, Duration brief) {
    return repeat && brief.seconds < full.seconds ? brief : full;
}

/// Adds the boss to the set, and says whether it was there already.
bool remember(std::uint64_t& set, std::uint64_t bit) {
    return (std::exchange(set, set | bit) & bit) != 0;
}

}  // namespace

Encounter::Encounter(const Rulebook& rules, std::uint64_t seed, int stage_index, const BossCall& call, Ledger& ledger,
                     Events& events)
    : rules_(&rules),
      stage_index_(stage_index),
      call_(call),
      tempo_{.boss = &rules.catalog.bosses[call.slot]},
      barrage_(random_stream(seed, Stream::attacks, stage_index)),
      tools_(random_stream(seed, Stream::tools, stage_index)) {
    const Tuning& tuning = rules.tuning;
    max_hp_ =
        static_cast<int>(std::clamp(boss_max_hp(tuning, boss(), call.cycle) * call.health_scale, 1.0, most_health));
    hp_ = max_hp_;

    const bool repeat = remember(ledger.bosses.met, call.bit());
    const Duration length = showing_length(repeat, tuning.boss_intro_seconds, tuning.boss_intro_short_seconds);
    events.push_back(BossIntro{boss().kind, boss().name, length.seconds});
    cinematic_.start(boss(), repeat ? CinematicMode::intro_short : CinematicMode::intro_full, length, events);
    events.push_back(BossSpawned{boss().kind, hp_});
    events.push_back(BossHealthChanged{hp_, max_hp_});
    enter_phase(1, events);
}

void Encounter::step(int aim, const Pace& pace, Track& track, Ledger& ledger, Events& events) {
    if (!std::exchange(just_defeated_, false)) {
        ++act_clock_;
        cinematic_.step(events);
    }
    if (act_ == Act::entrance && !cinematic_.playing()) {
        begin(Act::fight);
    }
    if (act_ == Act::fight && ticks_until_retreat() == 0) {
        retreat(track, ledger, events);
    }
    if (act_ == Act::fight) {
        fight(aim, pace, track, events);
    }
    const bool defeat_over = act_ == Act::defeat && !cinematic_.playing();
    const bool retreat_over = act_ == Act::retreat && act_clock_ >= rules_->tuning.boss_outro_seconds.ticks;
    if (defeat_over || retreat_over) {
        begin(Act::over);
    }
}

void Encounter::strike(int tool, Track& track, Ledger& ledger, Events& events) {
    if (act_ != Act::entrance && act_ != Act::fight) {
        return;
    }
    const ToolDef& def = rules_->catalog.tools[tool];
    const int damage = accepts(tool) ? def.damage : 0;
    ++ledger.tallies.tools_used;
    events.push_back(ToolCollected{def.kind, damage});
    ledger.award(rules_->tuning.tool_bonus, Bonus::tool, events);
    hurt(damage, track, ledger, events);
}

void Encounter::hurt(int damage, Track& track, Ledger& ledger, Events& events) {
    if (damage <= 0 || (act_ != Act::entrance && act_ != Act::fight)) {
        return;
    }

    const int lost = std::min(damage, hp_);
    hp_ -= lost;
    ledger.tallies.boss_damage_dealt += lost;
    events.push_back(BossHealthChanged{hp_, max_hp_});
    if (hp_ == 0) {
        defeat(track, ledger, events);
        return;
    }
    while (phase_ < boss_phase_at(rules_->tuning, boss(), hp_, max_hp_)) {
        enter_phase(phase_ + 1, events);
    }
}

void Encounter::heal(int health, Events& events) {
    if (act_ == Act::fight && hp_ < max_hp_) {
        hp_ = std::min(hp_ + health, max_hp_);
        events.push_back(BossHealthChanged{hp_, max_hp_});
    }
}

void Encounter::abort(Events& events) {
    cinematic_.end(events);
    barrage_.cancel();
}

Ticks Encounter::time_limit() const {
    if (call_.time_limit > 0) {
        return call_.time_limit;
    }
    const Tuning& tuning = rules_->tuning;
    return static_cast<Ticks>(tuning.boss_timeout_seconds.ticks * (boss().finale ? tuning.finale_timeout_scale : 1));
}

Ticks Encounter::ticks_until_retreat() const {
    const Ticks limit = time_limit();
    if (act_ == Act::entrance) {
        return limit;
    }
    return act_ == Act::fight ? limit - act_clock_ : 0;
}

void Encounter::hash_into(core::Hasher& hasher) const {
    hasher.add(hp_, max_hp_, phase_, act_, act_clock_, cinematic_.mode(), cinematic_.clock(), cinematic_.skipped());
    schedule_.hash_into(hasher);
    barrage_.hash_into(hasher);
    tools_.hash_into(hasher);
}

void Encounter::begin(Act act) {
    act_ = act;
    act_clock_ = 0;
}

void Encounter::enter_phase(int phase, Events& events) {
    phase_ = phase;
    tempo_ = boss_tempo(rules_->tuning, boss(), phase, call_.cycle);
    barrage_.restart_pattern();
    events.push_back(BossPhaseChanged{phase});
}

void Encounter::fight(int aim, const Pace& pace, Track& track, Events& events) {
    schedule_.forget_before(act_clock_);
    barrage_.advance(rules_->tuning, track, events);
    tools_.deal(*rules_, tempo_, phase_def(), pace, act_clock_, schedule_, track);
    barrage_.deal(*rules_, tempo_, phase_def(), aim, act_clock_, schedule_, events);
}

void Encounter::defeat(Track& track, Ledger& ledger, Events& events) {
    const Tuning& tuning = rules_->tuning;
    abort(events);
    track.clear_arena();
    begin(Act::defeat);
    just_defeated_ = true;

    const int bonus = kill_bonus(tuning, stage_index_);
    ++ledger.tallies.bosses_defeated;
    ledger.award(bonus, Bonus::boss_defeated, events);
    events.push_back(BossDefeated{boss().kind, bonus});

    const bool repeat = remember(ledger.bosses.defeated, call_.bit());
    const Duration length = showing_length(repeat, tuning.boss_defeat_seconds, tuning.boss_defeat_short_seconds);
    cinematic_.start(boss(), repeat ? CinematicMode::defeat_short : CinematicMode::defeat_full, length, events);
}

void Encounter::retreat(Track& track, Ledger& ledger, Events& events) {
    abort(events);
    track.clear_arena();
    begin(Act::retreat);

    const int bonus = retreat_bonus(rules_->tuning, stage_index_);
    ++ledger.tallies.bosses_escaped;
    ledger.award(bonus, Bonus::boss_retreated, events);
    events.push_back(BossRetreated{boss().kind, bonus});
}

}  // namespace runner
