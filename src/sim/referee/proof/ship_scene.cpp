#include "sim/referee/proof/ship_scene.hpp"

#include <fmt/format.h>

#include <map>

#include "sim/runner/ship/chunk_laying.hpp"

namespace referee {
namespace {

/// The tick from which each thing stays in view, by its id, and for a commit by its index too.
using FirstSights = std::map<std::pair<int, int>, Ticks>;

FirstSights first_sights(const runner::Rulebook& steady, runner::Track track, Ticks end) {
    const runner::Pace pace(steady.tuning, 1, 0);
    FirstSights sights;
    for (Ticks tick = 0; tick <= end; ++tick) {
        const View view(steady, track, pace.speed());
        const auto note = [&](int id, int index, bool shown) {
            if (!shown) {
                sights[{id, index}] = tick + 1;
            }
        };
        for (const runner::Hazard& hazard : track.hazards) {
            note(hazard.id, 0, view.shows(hazard));
        }
        for (const runner::Trail& trail : track.trails) {
            for (int index = view.commits_shown(trail); index < trail.commits.size(); ++index) {
                note(trail.id, index, false);
            }
        }
        for (const runner::Gate& gate : track.gates) {
            note(gate.id, 0, gate.z >= view.limit(runner::lane_bits(gate.lane)));
        }
        track.advance(steady.tuning, pace.step_distance());
    }
    return sights;
}

Course with_trail(Course course, const Marks& marks, const runner::Trail& trail, FirstSights& sights) {
    for (int index = 0; index < marks.size(); ++index) {
        Mark mark = marks[index];
        // A press shows with the first commit that comes after it.
        const auto after_it = [&](const Mark& commit) {
            return commit.when.first >= mark.when.first + human_reflexes.jitter;
        };
        const bool is_press = mark.want == Want::press;
        const auto shown_by =
            is_press ? static_cast<int>(std::ranges::find_if(marks, after_it) - marks.begin()) : index;
        mark.shown_at = sights[{trail.id, shown_by}];
        course.add(mark);
    }
    return course;
}

/// A body, and whether the press that is landing has reached it yet.
using Timings = std::vector<std::pair<runner::Player, bool>>;

/// One tick on. Each body that `press` has yet to reach gets it, and unless this is the last chance also goes on
/// waiting.
Timings stepped(const runner::Tuning& tuning, const Timings& timings, const runner::Footing& footing,
                runner::Input press, bool last_chance) {
    Timings next;
    const auto add = [&](runner::Player body, runner::Input input, bool pressed) {
        body.step(tuning, input, footing);
        if (const std::pair timing(body, pressed && !last_chance); std::ranges::count(next, timing) == 0) {
            next.push_back(timing);
        }
    };
    for (const auto& [body, pressed] : timings) {
        if (press != runner::Input{} && !pressed) {
            add(body, press, true);
        }
        if (pressed || !last_chance) {
            add(body, {}, pressed);
        }
    }
    return next;
}

}  // namespace

ShipScene scene_of(const runner::Rulebook& steady, const runner::ChunkDef& chunk) {
    const runner::Tuning& tuning = steady.tuning;
    const runner::Pace pace(tuning, 1, 0);
    runner::Forecast cursor(tuning, pace);
    cursor.go_to_tick(tuning.chunk_gap.ticks);
    runner::Track track;
    runner::lay_chunk(steady, chunk, false, runner::Timetable(cursor, chunk.length, 0, 0), track);
    if (chunk.set_piece >= 0) {
        track.set_piece = runner::Zone{&steady.catalog.set_pieces[chunk.set_piece], 1, -1e6};
    }

    ArrivalForecast arrivals(tuning, pace, 0);
    ShipScene scene{.terrain = arrivals.terrain(track.decks, track.set_piece),
                    .end = tuning.chunk_gap.ticks + chunk.length};
    for (runner::Hazard& hazard : track.hazards) {
        const Ticks arrival = arrivals.arrival(-hazard.near_z() - 1e-6, hazard.speed);
        hazard.shown_at = hazard.face ? 0 : arrival - tuning.least_sight.ticks;
    }
    FirstSights sights = first_sights(steady, track, scene.end);
    Course hazards;
    for (const runner::Hazard& hazard : track.hazards) {
        if (auto mark = arrivals.obstacle({hazard.id, hazard.shape, hazard.foot, hazard.stretch, hazard.speed})) {
            mark->shown_at = sights[{hazard.id, 0}];
            hazards.add(*mark);
        }
    }

    scene.goals.push_back({"through", hazards});
    for (int index = 0; index < track.trails.size(); ++index) {
        const runner::Trail& trail = track.trails[index];
        const Marks marks = arrivals.trail(see_trail(trail, trail.commits.size()), 0, human_reflexes.jitter);
        scene.goals.push_back(
            {fmt::format("to take the whole of trail {} in", index + 1), with_trail(hazards, marks, trail, sights)});
        if (trail.commits.size() < runner::least_trail_commits) {
            scene.fault = fmt::format("trail {} of {} has {} commits, and must be long enough for {}", index + 1,
                                      chunk.id, trail.commits.size(), runner::least_trail_commits);
        }
    }
    for (const runner::Gate& gate : track.gates) {
        for (const bool taken : {true, false}) {
            Mark mark = lane_mark(tuning, gate.lane, arrivals.arrival(-gate.z), taken);
            mark.shown_at = sights[{gate.id, 0}];
            scene.goals.push_back({taken ? "to take the gate in" : "to pass up the gate in", hazards});
            scene.goals.back().course.add(mark);
        }
    }
    return scene;
}

const Mark* mistimed_failure(const runner::Tuning& tuning, const TimingEnvelope& start, const Plan& plan,
                             const Course& course) {
    Ticks end = 0;
    for (const Mark& mark : course) {
        end = std::max(end, mark.when.last);
    }
    Timings timings{{start.early, false}};
    const Move* move = plan.begin();
    for (Ticks tick = start.tick + 1; tick <= end; ++tick) {
        const bool landing = move != plan.end() && tick >= move->from;
        const bool last_chance = landing && tick == move->from + 2 * human_reflexes.jitter;
        timings = stepped(tuning, timings, start.terrain->at(tick), landing ? input_for(move->press) : runner::Input{},
                          last_chance);
        move += last_chance ? 1 : 0;

        for (const Mark& mark : course) {
            const auto fails = [&](const auto& timing) {
                return !TimingEnvelope{timing.first, timing.first}.satisfies(tuning, mark);
            };
            if (mark.want != Want::press && mark.when.first <= tick && tick <= mark.when.last &&
                std::ranges::any_of(timings, fails)) {
                return &mark;
            }
        }
    }
    return nullptr;
}

}  // namespace referee
