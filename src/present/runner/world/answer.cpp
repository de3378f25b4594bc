#include "present/runner/world/answer.hpp"

#include "sim/referee/evasion.hpp"

namespace present {
namespace {

Answer way_round(runner::LaneMask blocked, int lane) {
    for (int steps = 1; steps < runner::lane_count; ++steps) {
        if (lane - steps >= 0 && !runner::has_lane(blocked, lane - steps)) {
            return Answer::left;
        }
        if (lane + steps < runner::lane_count && !runner::has_lane(blocked, lane + steps)) {
            return Answer::right;
        }
    }
    return lane == 0 ? Answer::right : Answer::left;
}

/// A jump leaves the ground before the near end and lands after the far one, so not all of it is of use.
bool too_long_to_jump(const runner::Hazard& hazard, const runner::Run& run) {
    constexpr double usable = 0.9;
    const runner::Handling& handling = *run.track().footing_at(hazard.near_z()).handling;
    const double airtime = 2 * run.tuning().jump_velocity * handling.jump / (run.tuning().gravity * handling.gravity);
    return hazard.stretch > 0 && hazard.depth() > usable * airtime * (1 + handling.air_jumps) * run.pace().speed();
}

bool lies_beside_near_end(const runner::Hazard& other, const runner::Hazard& hazard) {
    constexpr double slack = 0.01;
    return other.shown() && other.near_z() + slack > hazard.near_z() && other.far_z() < hazard.near_z();
}

/// The lanes that are blocked at each level of flight.
using FlightCells = std::array<runner::LaneMask, runner::level_count>;

void block_cells(FlightCells& cells, const runner::Hazard& hazard, const runner::Tuning& tuning) {
    const runner::Box box = hazard.bounds();
    for (int level = 0; level < runner::level_count; ++level) {
        const double feet = runner::level_y(tuning, level);
        cells[level] |= box.min.y < feet + tuning.rolling_height && box.max.y > feet ? hazard.lanes : 0;
    }
}

/// One over the presses that it takes to come to a free cell, or 0 if there is none that way.
float ease_of_way(const FlightCells& blocked, glm::ivec2 cell, glm::ivec2 step) {
    for (int presses = 1;; ++presses) {
        cell += step;
        if (cell.x < 0 || cell.x >= runner::lane_count || cell.y < 0 || cell.y >= runner::level_count) {
            return 0;
        }
        if (!runner::has_lane(blocked[cell.y], cell.x)) {
            return gfx::share(1, presses);
        }
    }
}

/// Whether it will hit Hoppy if nothing is pressed, as far as can be seen.
bool lies_in_the_way(const runner::Hazard& hazard, const runner::Run& run) {
    const runner::Player& player = run.player();
    if (hazard.shot || hazard.passed || hazard.spent || !hazard.shown() ||
        !runner::has_lane(hazard.lanes, player.lane())) {
        return false;
    }
    if (!met_in_flight(hazard, run.track())) {
        return true;
    }
    FlightCells cells{};
    block_cells(cells, hazard, run.tuning());
    return cells[player.level()] != 0;
}

}  // namespace

Answer answer_to(const runner::HazardDef& shape, runner::LaneMask blocked, int lane) {
    if (shape.returnable) {
        return Answer::roll;
    }
    if (const referee::Evasion evasion = referee::evasions_named_by(shape.hint).front();
        evasion != referee::Evasion::lane) {
        return evasion == referee::Evasion::roll ? Answer::roll : Answer::jump;
    }
    return way_round(blocked, lane);
}

Answer answer_to(const runner::BeamState& beam, const runner::Tuning& tuning) {
    return referee::evasion_shown_on(beam, tuning) == referee::Evasion::roll ? Answer::roll : Answer::jump;
}

Answer answer_on_track(const runner::Hazard& hazard, const runner::Run& run, int lane) {
    const runner::Track& track = run.track();
    if (met_in_flight(hazard, track)) {
        return answer_in_flight(hazard, track, run.tuning());
    }
    runner::LaneMask blocked = lanes_walled_off(hazard, track);
    for (const runner::Hazard& other : track.hazards) {
        blocked |= other.stretch > 0 && lies_beside_near_end(other, hazard) ? other.lanes : 0;
    }
    const bool must_go_round = hazard.shape->hint == runner::DodgeHint::jump_or_lane && too_long_to_jump(hazard, run);
    return must_go_round && blocked != runner::all_lanes ? way_round(blocked, lane)
                                                         : answer_to(*hazard.shape, blocked, lane);
}

bool met_in_flight(const runner::Hazard& hazard, const runner::Track& track) {
    const std::optional<runner::Zone>& zone = track.set_piece;
    return zone && zone->piece->handling.flying && zone->covers(hazard.near_z());
}

Answer answer_in_flight(const runner::Hazard& hazard, const runner::Track& track, const runner::Tuning& tuning) {
    constexpr std::array<glm::ivec2, 4> steps{{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};  // In the order of Answer.
    FlightCells own{};
    block_cells(own, hazard, tuning);
    FlightCells blocked = own;
    for (const runner::Hazard& other : track.hazards) {
        if (lies_beside_near_end(other, hazard)) {
            block_cells(blocked, other, tuning);
        }
    }
    std::array<float, steps.size()> ease{};
    for (int index = 0; index < runner::lane_count * runner::level_count; ++index) {
        const glm::ivec2 cell{index % runner::lane_count, index / runner::lane_count};
        for (std::size_t way = 0; way < steps.size() && runner::has_lane(own[cell.y], cell.x); ++way) {
            ease[way] += ease_of_way(blocked, cell, steps[way]);
        }
    }
    return static_cast<Answer>(std::ranges::max_element(ease) - ease.begin());
}

runner::LaneMask lanes_walled_off(const runner::Hazard& hazard, const runner::Track& track) {
    runner::LaneMask walled = hazard.lanes;
    for (const runner::Hazard& other : track.hazards) {
        walled |= is_wall_beside(other, hazard) ? other.lanes : 0;
    }
    const runner::Footing footing = track.footing_at(hazard.near_z());
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        walled |= footing.height[lane] > hazard.foot.y + runner::ledge_height ? runner::lane_bits(lane) : 0;
    }
    return walled;
}

bool is_wall_beside(const runner::Hazard& other, const runner::Hazard& hazard) {
    return !other.shot && other.shown() && std::abs(other.near_z() - hazard.near_z()) < 0.01 &&
           other.shape->hint == runner::DodgeHint::lane;
}

std::vector<Answer> answers_in(runner::Input input) {
    std::vector<Answer> answers;
    for (const auto& [pressed, answer] : {std::pair(input.left, Answer::left),
                                          {input.right, Answer::right},
                                          {input.jump, Answer::jump},
                                          {input.roll, Answer::roll}}) {
        if (pressed) {
            answers.push_back(answer);
        }
    }
    return answers;
}

std::optional<Question> next_question(const runner::Run& run) {
    const int lane = run.player().lane();
    std::optional<Question> next;
    const auto consider = [&](const Question& question) {
        next = next && next->seconds <= question.seconds ? next : question;
    };
    for (const runner::Hazard& hazard : run.track().hazards) {
        if (!lies_in_the_way(hazard, run)) {
            continue;
        }
        const runner::HazardDef& shape = *hazard.shape;
        const double seconds = std::max(-hazard.near_z(), 0.0) / std::max(run.pace().speed() + hazard.speed, 1.0);
        if (shape.cycle.empty()) {
            consider({hazard.id, answer_on_track(hazard, run, lane), seconds});
        } else if (const auto* beam = beam_phase(shape, run.elapsed() + core::to_ticks(seconds)).state; beam->on) {
            consider({hazard.id, answer_to(*beam, run.tuning()), seconds});
        }
    }
    if (!run.encounter()) {
        return next;
    }
    for (const runner::AnnouncedAttack& shown : run.encounter()->attacks()) {
        if (shown.committed() && runner::has_lane(shown.shown_lanes(), lane)) {
            consider({-shown.id, answer_to(shown.attack.shape(), shown.shown_lanes(), lane),
                      core::to_seconds(shown.attack.enter - shown.age)});
        }
    }
    return next;
}

gfx::Color color_of(Answer answer, bool high_contrast) {
    constexpr std::array usual{art::amber, art::cyan, art::magenta, art::magenta};
    constexpr std::array plainest{art::lemon, art::azure, art::vermilion, art::vermilion};
    return (high_contrast ? plainest : usual)[static_cast<std::size_t>(answer)];
}

float chevron_turn(Answer answer) {
    constexpr std::array turns{0.0f, gfx::pi, gfx::pi / 2, -gfx::pi / 2};
    return turns[static_cast<std::size_t>(answer)];
}

}  // namespace present
