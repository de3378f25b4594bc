#include "sim/lab/lab_session.hpp"

namespace lab {
namespace {

constexpr int samples_per_frame = 4;

}  // namespace

LabSession::LabSession(Subject subject, const LabWorld& grounds)
    : subject_(std::move(subject)),
      grounds_(&grounds),
      script_(script_for(subject_)),
      take_(subject_, script_.front(), world()),
      puppet_(*subject_.rig, world()),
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
        take_.step(controls);
        return;
    }
    if (tick_ == script_[trial_].segments[segment_].length()) {
        tick_ = 0;
        meter_.restart();
        if (++segment_ == script_[trial_].segments.size()) {
            next_trial();
        }
    }
    take_.step(script_[trial_].segments[segment_].controls_at(tick_++));
}

void LabSession::show(float seconds, float share, const anim::Acting& acting) {
    if (seconds <= 0) {
        return;
    }
    const physics::CharacterState from = seen_.body;
    const physics::CharacterState to = take_.body_at(share);
    for (int sample = 1; sample <= samples_per_frame; ++sample) {
        const physics::CharacterState body = between(from, to, static_cast<float>(sample) / samples_per_frame);
        seen_ = puppet_.pose(seconds / samples_per_frame, body, acting);
        meter_.add(seen_);
    }
}

void LabSession::start(std::size_t trial) {
    trial_ = trial;
    segment_ = 0;
    tick_ = 0;
    scripted_ = true;
    ++takes_;
    take_ = TrialRun(subject_, script_[trial_], world());
    puppet_ = AnimatedSubject(*subject_.rig, world());
    meter_ = Meter(world(), samples_per_frame);
    seen_ = puppet_.pose(0, take_.body_at(1));
    meter_.add(seen_);
}

}  // namespace lab
