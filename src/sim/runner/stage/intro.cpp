#include "sim/runner/stage/intro.hpp"

namespace runner {
namespace {

const Labels& beat_labels(const Tuning& tuning, IntroMode mode) {
    return mode == IntroMode::full ? tuning.run_intro_full_beats : tuning.run_intro_short_beats;
}

const Numbers& beat_times(const Tuning& tuning, IntroMode mode) {
    return mode == IntroMode::full ? tuning.run_intro_full_beat_times : tuning.run_intro_short_beat_times;
}

}  // namespace

Duration intro_length(const Tuning& tuning, IntroMode mode) {
    if (!tuning.run_intro_enabled || mode == IntroMode::none) {
        return {};
    }
    return mode == IntroMode::full ? tuning.run_intro_full_seconds : tuning.run_intro_short_seconds;
}

void Intro::start(const Tuning& tuning, IntroMode mode, Events& events) {
    const Duration length = intro_length(tuning, mode);
    mode_ = mode;
    length_ = length.ticks;
    beat_count_ = static_cast<int>(beat_labels(tuning, mode).size());
    events.push_back(RunIntro{mode, length.seconds});
}

void Intro::step(const Tuning& tuning, Events& events) {
    ++clock_;
    const bool over = clock_ >= length_;
    while (holds_player() && (over || clock_ >= core::to_ticks(beat_times(tuning, mode_)[next_beat_]))) {
        send_beat(tuning, events);
    }
    if (over) {
        end(events);
    }
}

bool Intro::can_skip(const Tuning& tuning) const {
    return holds_player() && clock_ >= tuning.run_intro_skip_after.ticks &&
           clock_ < length_ - tuning.run_intro_skip_tail.ticks;
}

bool Intro::skip(const Tuning& tuning, Events& events) {
    if (!can_skip(tuning)) {
        return false;
    }
    clock_ = length_ - tuning.run_intro_skip_tail.ticks;
    events.push_back(RunIntroSkipped{});
    next_beat_ = beat_count_ - 1;
    send_beat(tuning, events);
    return true;
}

void Intro::end(Events& events) {
    if (playing()) {
        mode_ = IntroMode::none;
        events.push_back(RunIntroEnded{});
    }
}

void Intro::send_beat(const Tuning& tuning, Events& events) {
    events.push_back(RunIntroBeat{next_beat_, beat_labels(tuning, mode_)[next_beat_]});
    ++next_beat_;
}

}  // namespace runner
