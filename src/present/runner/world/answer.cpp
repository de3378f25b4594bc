#include "present/runner/world/answer.hpp"

#include "sim/referee/evasion.hpp"

namespace present {

Answer answer_to(const runner::HazardDef& shape, runner::LaneMask blocked, int lane) {
    if (const referee::Evasion evasion = referee::evasions_named_by(shape.hint).front();
        evasion != referee::Evasion::lane) {
        return evasion == referee::Evasion::roll ? Answer::roll : Answer::jump;
    }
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

Answer answer_to(const runner::BeamState& beam, const runner::Tuning& tuning) {
    return referee::evasion_shown_on(beam, tuning) == referee::Evasion::roll ? Answer::roll : Answer::jump;
}

runner::LaneMask lanes_walled_off(const runner::Hazard& hazard, const runner::Track& track) {
    runner::LaneMask walled = hazard.lanes;
    for (const runner::Hazard& other : track.hazards) {
        walled |= is_wall_beside(other, hazard) ? other.lanes : 0;
    }
    return walled;
}

bool is_wall_beside(const runner::Hazard& other, const runner::Hazard& hazard) {
    return !other.shot && std::abs(other.near_z() - hazard.near_z()) < 0.01 &&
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
        if (hazard.shot || hazard.passed || hazard.spent || !runner::has_lane(hazard.lanes, lane)) {
            continue;
        }
        const runner::HazardDef& shape = *hazard.shape;
        const double seconds = std::max(-hazard.near_z(), 0.0) / std::max(run.pace().speed(), 1.0);
        if (shape.cycle.empty()) {
            consider({hazard.id, answer_to(shape, lanes_walled_off(hazard, run.track()), lane), seconds});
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
