#include "sim/referee/planner.hpp"

#include "sim/referee/remedies.hpp"

namespace referee {
namespace {

/// The timings tried for each press. An early one leaves the most room for what follows, and a late one lets a single
/// jump or roll cover two things. A bold one is early and may run into something nearer, for a further press to mend.
enum class Timing : std::uint8_t { comfortable, earliest, latest, bold };

/// The comfortable search covers every tick, so where it finds nothing, only a bold lane change can.
bool worth_trying(const Remedy& remedy, Timing timing) {
    if (timing == Timing::bold) {
        return remedy.press == Press::left || remedy.press == Press::right;
    }
    return timing == Timing::comfortable || !remedy.tried.empty();
}

class Search {
public:
    Search(const runner::Tuning& tuning, const Reflexes& reflexes, const Course& course, int& effort)
        : tuning_(tuning), reflexes_(reflexes), course_(course), effort_(effort) {}

    std::optional<Plan> run(const Stance& start) {
        return mend(start, first_failure(start.envelope)) ? std::optional(plan_) : std::nullopt;
    }

private:
    /// A move, with the first mark that still goes wrong after it.
    struct Attempt {
        Move move;
        const Mark* failure = nullptr;
    };

    /// The timing envelope just before each step on which a press for one mark could start landing.
    struct Approach {
        const Mark* mark = nullptr;
        Ticks first = 0;
        core::FixedVector<TimingEnvelope, look_back + 1> before;

        Ticks last() const { return first + before.size() - 1; }
    };

    const Mark* failure_now(const TimingEnvelope& envelope) const {
        for (const Mark* mark = course_.begin(); mark != course_.end() && mark->when.first <= envelope.tick; ++mark) {
            if (mark->when.last >= envelope.tick && !envelope.satisfies(tuning_, *mark)) {
                return mark;
            }
        }
        return nullptr;
    }

    const Mark* first_failure(TimingEnvelope envelope) const {
        for (const Mark& mark : course_) {
            envelope.coast(tuning_, mark.when.first - 1);
            while (envelope.tick < mark.when.last) {
                envelope.step(tuning_);
                if (const Mark* failure = failure_now(envelope)) {
                    return failure;
                }
            }
        }
        return nullptr;
    }

    void prepare(const Stance& stance, Approach& approach) const {
        const runner::TickSpan when = approach.mark->when;
        approach.first = std::max({stance.next_press, stance.envelope.tick + 1, when.first - look_back});
        TimingEnvelope envelope = stance.envelope;
        for (Ticks from = approach.first; from <= when.first; ++from) {
            envelope.coast(tuning_, from - 1);
            approach.before.push_back(envelope);
        }
    }

    /// Steps through the ticks on which a press that starts landing now could land. Nothing if a mark fails in them.
    std::optional<Move> land(TimingEnvelope envelope, Press press) {
        --effort_;
        const runner::Input input = input_for(press);
        const Ticks from = envelope.tick + 1;
        const Ticks landed = from + 2 * reflexes_.jitter;
        for (Ticks tick = from; tick <= landed; ++tick) {
            envelope.step(tuning_, tick == from ? input : runner::Input{}, tick == landed ? input : runner::Input{});
            if (failure_now(envelope) != nullptr) {
                return std::nullopt;
            }
        }
        return Move{press, from, {envelope, landed + reflexes_.press_gap}};
    }

    /// A press that a trail asks for has only the one time.
    std::optional<Move> follow_cue(const Stance& stance, const Mark& cue) {
        const Ticks from = cue.when.first;
        if (from < stance.next_press || from <= stance.envelope.tick || plan_.room() == 0) {
            return std::nullopt;
        }
        TimingEnvelope envelope = stance.envelope;
        envelope.coast(tuning_, from - 1);
        envelope.last_cue = from;
        return land(envelope, static_cast<Press>(cue.button));
    }

    /// Nothing unless the press is safe in itself and does what the remedy is for.
    std::optional<Attempt> attempt(const Approach& approach, const Remedy& remedy, Timing timing, Ticks from) {
        const TimingEnvelope& envelope = approach.before[from - approach.first];
        if (!envelope.allows(tuning_, remedy.press)) {
            return std::nullopt;
        }
        const std::optional<Move> move = land(envelope, remedy.press);
        if (!move) {
            return std::nullopt;
        }
        const Mark* failure = first_failure(move->after.envelope);
        const bool spoils_earlier = failure != nullptr && failure->when.first < approach.mark->when.first;
        if ((spoils_earlier && timing != Timing::bold) || (remedy.completes && failure == approach.mark)) {
            return std::nullopt;
        }
        if (!envelope.keeps_together(tuning_, remedy.press, 2 * reflexes_.jitter)) {
            return std::nullopt;
        }
        return Attempt{*move, failure};
    }

    /// The workable press nearest to `timing`.
    std::optional<Attempt> best_attempt(const Approach& approach, const Remedy& remedy, Timing timing) {
        Ticks wished = std::clamp(remedy.comfortable, approach.first, approach.last());
        if (timing != Timing::comfortable) {
            wished = timing == Timing::latest ? approach.last() : approach.first;
        }
        // Offsets 0, -1, 1, -2, 2 and so on.
        for (int turn = 0; turn < 2 * approach.before.size() && effort_ > 0; ++turn) {
            const Ticks from = wished + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
            if (from < approach.first || from > approach.last()) {
                continue;
            }
            if (auto found = attempt(approach, remedy, timing, from)) {
                return found;
            }
        }
        return std::nullopt;
    }

    // NOLINTNEXTLINE(misc-no-recursion): the depth is bounded by the plan's capacity.
    bool go_on(const Attempt& attempt) {
        plan_.push_back(attempt.move);
        if (mend(attempt.move.after, attempt.failure)) {
            return true;
        }
        plan_.pop_back();
        return false;
    }

    // NOLINTNEXTLINE(misc-no-recursion): the same.
    bool mend(const Stance& stance, const Mark* failure) {
        if (failure == nullptr) {
            return true;
        }
        if (failure->want == Want::press) {
            const std::optional<Move> move = follow_cue(stance, *failure);
            return move && go_on({*move, first_failure(move->after.envelope)});
        }
        Approach approach{.mark = failure};
        prepare(stance, approach);
        if (approach.before.empty() || plan_.room() == 0) {
            return false;
        }
        Remedies remedies = remedies_for(tuning_, reflexes_, course_, *failure, approach.before.front());
        for (const Timing timing : {Timing::comfortable, Timing::earliest, Timing::latest, Timing::bold}) {
            for (Remedy& remedy : remedies) {
                const auto found = worth_trying(remedy, timing) ? best_attempt(approach, remedy, timing) : std::nullopt;
                if (!found || std::ranges::count(remedy.tried, found->move.from) > 0) {
                    continue;
                }
                remedy.tried.push_back(found->move.from);
                if (go_on(*found)) {
                    return true;
                }
            }
        }
        return false;
    }

    const runner::Tuning& tuning_;
    const Reflexes& reflexes_;
    const Course& course_;
    int& effort_;
    Plan plan_;
};

}  // namespace

std::optional<Plan> find_plan(const runner::Tuning& tuning, const Reflexes& reflexes, const Stance& start,
                              const Course& course, int effort) {
    return find_plan_within(tuning, reflexes, start, course, effort);
}

std::optional<Plan> find_plan_within(const runner::Tuning& tuning, const Reflexes& reflexes, const Stance& start,
                                     const Course& course, int& effort) {
    return Search(tuning, reflexes, course, effort).run(start);
}

}  // namespace referee
