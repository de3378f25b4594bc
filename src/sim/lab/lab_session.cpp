#include "sim/lab/lab_session.hpp"

namespace lab {
namespace {

constexpr int samples_per_frame = 4;

}  // namespace

LabSession::LabSession(Subject subject, const LabWorld& lab_world)
    : subject_(std::move(subject)),
      lab_world_(&lab_world),
      script_(script_for(subject_)),
      trial_run_(subject_, script_.front(), lab_world),
      animated_(*subject_.rig, world()),
      meter_(world(), samples_per_frame) {
    start(0);
}

void LabSession::take_over() {
    if (!scripted_) {
        return;
    }
    if (in_corridor()) {
        start(0);
    }
    scripted_ = false;
    meter_.restart();
}

void LabSession::next_trial() {
    start((trial_ + 1) % script_.size());
}

void LabSession::step(const Controls& controls) {
    if (!scripted_) {
        trial_run_.step(controls);
        return;
    }
    if (tick_ == script_[trial_].segments[segment_].length()) {
        tick_ = 0;
        meter_.restart();
        if (++segment_ == script_[trial_].segments.size()) {
            next_trial();
        }
    }
    trial_run_.step(script_[trial_].segments[segment_].controls_at(tick_++));
}

void LabSession::show(float seconds, float share, const anim::MoveLayers& layers) {
    if (seconds <= 0) {
        return;
    }
    const physics::CharacterState from = seen_.body;
    const physics::CharacterState to = trial_run_.body_at(share);
    for (int sample = 1; sample <= samples_per_frame; ++sample) {
        const physics::CharacterState body = between(from, to, static_cast<float>(sample) / samples_per_frame);
        seen_ = animated_.pose(seconds / samples_per_frame, body, trial_run_.move(), layers);
        meter_.add(seen_);
    }
}

void LabSession::start(std::size_t trial) {
    trial_ = trial;
    segment_ = 0;
    tick_ = 0;
    scripted_ = true;
    ++placements_;
    trial_run_ = TrialRun(subject_, script_[trial_], *lab_world_);
    animated_ = AnimatedSubject(*subject_.rig, world());
    meter_ = Meter(world(), samples_per_frame);
    seen_ = animated_.pose(0, trial_run_.body_at(1));
    meter_.add(seen_);
}

}  // namespace lab
