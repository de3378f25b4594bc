#include "sim/referee/proof/ship_proof.hpp"

#include <fmt/format.h>

#include <map>

#include "sim/referee/proof/chunk_proof.hpp"
#include "sim/referee/proof/ship_scene.hpp"
#include "sim/runner/ship/chunk_laying.hpp"

namespace referee {
namespace {

/// How a chunk can leave Hoppy, by the time that a press for the next can land. Many chunks share each.
struct Ending {
    Stance stance;
    std::vector<const runner::ChunkDef*> after;
};

using Endings = std::vector<Ending>;

void add_ending(Endings& endings, const Ending& ending) {
    const auto known = std::ranges::find_if(endings, [&](const Ending& other) {
        const TimingEnvelope& envelope = other.stance.envelope;
        return envelope.early == ending.stance.envelope.early && envelope.late == ending.stance.envelope.late;
    });
    if (known == endings.end()) {
        endings.push_back(ending);
    } else if (known->after.back() != ending.after.front()) {
        known->after.push_back(ending.after.front());
    }
}

void pool_endings(const Endings& of_one_chunk, Endings& pool) {
    for (const Ending& ending : of_one_chunk) {
        add_ending(pool, ending);
    }
}

/// One chunk at one speed.
class SceneJudge {
public:
    SceneJudge(const runner::Rulebook& steady, const runner::ChunkDef& chunk, Findings& findings)
        : steady_(steady),
          tuning_(steady.tuning),
          chunk_(chunk),
          scene_(scene_of(steady, chunk)),
          findings_(findings) {}

    void judge_from_rest(Endings& endings) {
        if (!scene_.fault.empty()) {
            findings_.report({chunk_.id, scene_.fault});
        }
        const runner::Handling& handling = runner::handling_of(steady_.catalog, chunk_);
        for (int start = 0; start < runner::lane_count * (handling.flying ? runner::level_count : 1); ++start) {
            const runner::Player body =
                runner::Player::resting(tuning_, handling, start % runner::lane_count, start / runner::lane_count);
            const Stance stance{{body, body, 0, &scene_.terrain}};
            for (const Goal& goal : scene_.goals) {
                ++findings_.cases;
                const std::optional<Plan> plan = way_through(tuning_, human_reflexes, stance, goal.course);
                const Mark* failure = plan ? mistimed_failure(tuning_, stance.envelope, *plan, goal.course) : nullptr;
                if (!plan || failure != nullptr) {
                    report(chunk_.id, goal, body, "", failure != nullptr ? *failure : first_hopeless(stance, goal));
                } else {
                    add_endings(stance, *plan, endings);
                }
            }
        }
    }

    void judge_after(const Ending& ending, const Subjects& subjects) {
        const auto subject =
            std::ranges::find_if(ending.after, [&](const auto* first) { return subjects.has(first->id); });
        if (!subjects.has(chunk_.id) && subject == ending.after.end()) {
            return;
        }
        const runner::ChunkDef& first = subject != ending.after.end() ? **subject : *ending.after.front();
        Stance stance = ending.stance;
        stance.envelope.terrain = &scene_.terrain;
        for (const Goal& goal : scene_.goals) {
            findings_.cases += std::ssize(ending.after);
            if (!way_through(tuning_, human_reflexes, stance, goal.course)) {
                report(subjects.has(chunk_.id) ? chunk_.id : first.id, goal, stance.envelope.late, " after " + first.id,
                       first_hopeless(stance, goal));
            }
        }
    }

private:
    /// The first mark that cannot be met together with those before it, which is where an author should look.
    const Mark& first_hopeless(const Stance& stance, const Goal& goal) const {
        Course so_far;
        for (const Mark& mark : goal.course) {
            so_far.add(mark);
            if (!way_through(tuning_, human_reflexes, stance, so_far)) {
                return mark;
            }
        }
        return *goal.course.begin();
    }

    void report(const std::string& subject, const Goal& goal, const runner::Player& body, const std::string& after,
                const Mark& mark) {
        const bool press = mark.want == Want::press;
        const Ticks at = mark.when.first - tuning_.chunk_gap.ticks + (press ? human_reflexes.jitter : 0);
        const char* prize = mark.want == Want::commit ? "commit" : "gate";
        const char* thing = mark.prize || mark.want == Want::lane ? prize : "hazard";
        findings_.report({subject, fmt::format("no way {} {}{}, from lane {}{} at {:.1f} m/s: see the {} at {:.2f} s",
                                               goal.name, chunk_.id, after, body.lane(),
                                               body.flying() ? fmt::format(" and level {}", body.level()) : "",
                                               tuning_.base_speed, press ? "press" : thing, core::to_seconds(at))});
    }

    /// The rules treat left and right alike, so the mirrored chunk ends in the mirror image.
    void add_endings(const Stance& start, const Plan& plan, Endings& endings) const {
        TimingEnvelope envelope = plan.empty() ? start.envelope : plan.back().after.envelope;
        envelope.coast(tuning_, scene_.end + human_reflexes.reaction);
        for (int side = 0; side < 2; ++side) {
            add_ending(
                endings,
                {{{envelope.early, envelope.late, human_reflexes.reaction}, human_reflexes.reaction + 1}, {&chunk_}});
            envelope.early.mirror();
            envelope.late.mirror();
        }
    }

    const runner::Rulebook& steady_;
    const runner::Tuning& tuning_;
    const runner::ChunkDef& chunk_;
    ShipScene scene_;
    Findings& findings_;
};

}  // namespace

Findings prove_ship_chunks(const runner::Rulebook& rules, const ProofRequest& request) {
    const auto count = static_cast<int>(rules.catalog.chunks.size());
    if (request.subjects.only && request.subjects.only->empty()) {
        return {};
    }
    const std::vector<double> all_speeds = proved_speeds(rules.tuning);
    std::vector<runner::Rulebook> speeds;
    for (const double speed : {all_speeds.front(), all_speeds[all_speeds.size() / 2], all_speeds.back()}) {
        speeds.push_back(at_steady_speed(rules, speed));
    }

    // Each chunk is tried alone first, so that one which is unfair by itself is blamed once and not in every pair.
    std::vector<std::vector<Endings>> endings_of(count, std::vector<Endings>(speeds.size()));
    std::vector<char> fair_alone(count);
    const auto judge_alone = [&](int index) {
        Findings findings;
        for (std::size_t speed = 0; speed < speeds.size(); ++speed) {
            SceneJudge(speeds[speed], speeds[speed].catalog.chunks[index], findings)
                .judge_from_rest(endings_of[index][speed]);
        }
        fair_alone[index] = findings.fair() ? 1 : 0;
        return request.subjects.has(rules.catalog.chunks[index].id) ? findings : Findings{};
    };
    auto findings = gather<Findings>(count, judge_alone, {}, request.workers, request.found);

    // A set piece's chunks follow only each other.
    std::map<int, std::vector<Endings>> pools;
    for (int index = 0; index < count; ++index) {
        std::vector<Endings>& pool =
            pools.try_emplace(rules.catalog.chunks[index].set_piece, speeds.size()).first->second;
        for (std::size_t speed = 0; speed < speeds.size() && fair_alone[index] != 0; ++speed) {
            pool_endings(endings_of[index][speed], pool[speed]);
        }
    }
    const auto judge_pairs_ending_with = [&](int index) {
        Findings of_pairs;
        for (std::size_t speed = 0; speed < speeds.size() && fair_alone[index] != 0; ++speed) {
            const runner::ChunkDef& chunk = speeds[speed].catalog.chunks[index];
            SceneJudge judge(speeds[speed], chunk, of_pairs);
            for (const Ending& ending : pools.at(chunk.set_piece)[speed]) {
                judge.judge_after(ending, request.subjects);
            }
        }
        return of_pairs;
    };
    findings.merge(gather<Findings>(count, judge_pairs_ending_with, request.progress, request.workers, request.found));
    return findings;
}

}  // namespace referee
