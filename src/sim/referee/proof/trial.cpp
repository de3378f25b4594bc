#include "sim/referee/proof/trial.hpp"

#include <limits>

namespace referee {
namespace {

constexpr Ticks never = std::numeric_limits<Ticks>::max();

}  // namespace

Ticks largest_working(Ticks passes, Ticks fails, const std::function<bool(Ticks)>& works) {
    while (fails - passes > 1) {
        const Ticks middle = (passes + fails) / 2;
        (works(middle) ? passes : fails) = middle;
    }
    return passes;
}

std::optional<Plan> way_through(const runner::Tuning& tuning, const Reflexes& reflexes, const Trial& trial) {
    const runner::Player start(tuning, trial.entry_lane);
    return way_through(tuning, reflexes, {{start, start}}, trial.course);
}

std::optional<Plan> way_through(const runner::Tuning& tuning, const Reflexes& reflexes, Stance stance,
                                const Course& course) {
    Plan made;
    Course known;
    Ticks learned_until = std::numeric_limits<Ticks>::min();
    for (Ticks now = 0; now != never;) {
        Ticks next_news = never;
        for (const Mark& mark : course) {
            const Ticks learned = mark.shown_at + reflexes.reaction;
            if (learned > now) {
                next_news = std::min(next_news, learned);
            } else if (learned > learned_until) {
                // A press under way was checked against what was known before, and this was not.
                if (mark.when.first <= stance.envelope.tick) {
                    return std::nullopt;
                }
                known.add(mark);
            }
        }
        learned_until = now;
        stance.next_press = std::max(stance.next_press, now + 1);
        const std::optional<Plan> plan = find_plan(tuning, reflexes, stance, known);
        if (!plan || plan->size() > made.room()) {
            return std::nullopt;
        }
        for (const Move& move : *plan) {
            if (move.from <= next_news) {
                stance = made.push_back(move).after;
            }
        }
        now = next_news;
    }
    return made;
}

bool judge(const runner::Tuning& tuning, const Trial& trial, Margins margins, const std::string& subject,
           const std::function<std::string()>& describe, Findings& findings) {
    ++findings.cases;
    if (!way_through(tuning, human_reflexes, trial)) {
        findings.report({subject, "no way through " + describe()});
        return false;
    }
    if (margins == Margins::measure) {
        measure_margins(tuning, trial, describe, findings);
    }
    return true;
}

// Tries the record so far first, so a case that sets no new record costs one more search for each margin.
void measure_margins(const runner::Tuning& tuning, const Trial& trial, const std::function<std::string()>& describe,
                     Findings& findings) {
    const auto works_with = [&](Ticks Reflexes::* limit) {
        return [&tuning, &trial, limit](Ticks value) {
            Reflexes reflexes = human_reflexes;
            reflexes.*limit = value;
            return way_through(tuning, reflexes, trial).has_value();
        };
    };
    if (const auto works = works_with(&Reflexes::reaction); !works(findings.reaction.ticks)) {
        findings.reaction = {largest_working(human_reflexes.reaction, findings.reaction.ticks, works), describe()};
    }
    const Ticks jitter = findings.window.ticks / 2;
    if (const auto works = works_with(&Reflexes::jitter); !works(jitter)) {
        findings.window = {2 * largest_working(human_reflexes.jitter, jitter, works) + 1, describe()};
    }
}

}  // namespace referee
