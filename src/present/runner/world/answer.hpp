// The answer to a hazard (jump, roll, left or right), and the colour and chevron that show it on hazards, projectiles
// and telegraphs.
#pragma once

#include "present/art/palette.hpp"
#include "sim/runner/run.hpp"

namespace present {

enum class Answer : std::uint8_t { jump, roll, left, right };

/// For something that takes up `blocked`. `lane` is where the question is asked from, which settles the way out when
/// both sides are open.
Answer answer_to(const runner::HazardDef& shape, runner::LaneMask blocked, int lane);
/// For one state of a timed hazard.
Answer answer_to(const runner::BeamState& beam, const runner::Tuning& tuning);

/// For one that is on the track and is not a shot. In flight, jump is up and roll is down. One that is too long to jump
/// points aside.
Answer answer_on_track(const runner::Hazard& hazard, const runner::Run& run, int lane);

/// Whether Hoppy will be flying on coming to it.
bool met_in_flight(const runner::Hazard& hazard, const runner::Track& track);
/// The shortest way from it to a cell of its row that is free.
Answer answer_in_flight(const runner::Hazard& hazard, const runner::Track& track, const runner::Tuning& tuning);

/// Its own lanes and those of any wall or higher deck beside it, into which its chevron must not point.
runner::LaneMask lanes_walled_off(const runner::Hazard& hazard, const runner::Track& track);

/// Whether `other` is a wall that can be seen and stands in the same row as `hazard`.
bool is_wall_beside(const runner::Hazard& other, const runner::Hazard& hazard);

std::vector<Answer> answers_in(runner::Input input);

/// The next thing that will hit Hoppy in the present lane.
struct Question {
    int hazard = 0;  ///< Its id. A boss's attack has a negative one.
    Answer answer = Answer::jump;
    double seconds = 0;  ///< Until it arrives.
};

std::optional<Question> next_question(const runner::Run& run);

/// The high-contrast colours stay apart for those who confuse red and green, or blue and yellow.
gfx::Color color_of(Answer answer, bool high_contrast);
/// The roll, in radians, that makes an upward chevron show it.
float chevron_turn(Answer answer);

}  // namespace present
