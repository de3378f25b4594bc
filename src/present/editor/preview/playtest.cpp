#include "present/editor/preview/playtest.hpp"

#include <fmt/format.h>

#include "present/common/formatting.hpp"
#include "present/common/step_clock.hpp"
#include "present/editor/preview/fair_start.hpp"
#include "present/editor/preview/playtest_ended.hpp"
#include "present/runner/drive/deeds.hpp"
#include "present/runner/drive/input_latch.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "present/runner/run_views.hpp"
#include "sim/referee/autopilot.hpp"
#include "sim/referee/coaching/near_miss.hpp"
#include "sim/runner/tracks/track_limits.hpp"

namespace present {

struct Playtest::Parts {
    Parts(const Services& lent, const runner::Rulebook& rules, runner::TrackSetup where)
        : services(&lent), start(std::move(where)), playhead(opened(rules)), views(lent, playhead) {}

    const runner::Run& run() const { return playhead.run; }
    runner::Run opened(const runner::Rulebook& rules) {
        events.clear();
        return {rules, {.track = start}, events};
    }
    void begin();
    void restart();
    void toggle_autopilot();
    runner::Input next_input();
    void step();
    void keep_author_run();
    void end();

    const Services* services;
    runner::TrackSetup start;
    runner::Events events;
    Playhead playhead;
    RunViews views;
    StepClock clock;
    InputLatch latch;
    referee::DodgeSpotter spotter;
    std::optional<referee::Autopilot> autopilot;
    std::vector<runner::TimedInput> presses;
    bool authored = false;  ///< Whether this attempt can still be the author's run.
    std::optional<AuthorRun> best;
    bool over = false;
};

void Playtest::Parts::begin() {
    playhead.comfort = services->settings().comfort;
    clock = {};
    latch.clear();
    spotter = {};
    presses.clear();
    autopilot.reset();
    authored = start.from == 0 && services->marks.empty();
    if (services->autopilot) {
        toggle_autopilot();
    }
    services->bus.publish(Credit{false});
    publish_unrecorded(services->bus, playhead, events);
    services->bus.publish(PlayheadCut{&run()});
}

/// The views are kept, so that it takes no time.
void Playtest::Parts::restart() {
    keep_author_run();
    playhead.run = opened(run().rules());
    playhead.before = playhead.run;
    begin();
    views.settle();
}

void Playtest::Parts::toggle_autopilot() {
    if (autopilot) {
        autopilot.reset();
    } else {
        autopilot.emplace(run().tuning(), services->autopilot.value_or(referee::Skill::perfect), run().seed());
    }
}

runner::Input Playtest::Parts::next_input() {
    runner::Input input = latch.take();
    if (run().state() != runner::State::running || run().released()) {
        return {};
    }
    if (autopilot) {
        input = autopilot->decide(referee::look_at(run()));
    }
    // An author's run holds only the four moves.
    input.skip = false;
    authored = authored && !autopilot && !playhead.comfort.assists();
    if (authored && input != runner::Input{}) {
        presses.push_back({run().tick(), input});
    }
    return input;
}

void Playtest::Parts::step() {
    const runner::Input input = next_input();
    events.clear();
    playhead.advance([&](runner::Run& stepped) { stepped.step(input, events); });
    for (const referee::Dodge& dodge : spotter.watch(run())) {
        services->bus.publish(dodge);
    }
    publish_unrecorded(services->bus, playhead, events);
}

/// A run that is left just after the finish line counts, and is played out unseen for its last word on the score.
void Playtest::Parts::keep_author_run() {
    if (!authored || !run().released() || std::ssize(presses) > runner::max_author_presses) {
        return;
    }
    runner::Run ended = run();
    for (runner::Events unheard; ended.state() != runner::State::finished; unheard.clear()) {
        ended.step({}, unheard);
    }
    // One with no presses cannot be kept in a track, so it displaces none that can.
    const runner::Summary summary = ended.summary();
    if (summary.finished && (!best || best->presses.empty() || (!presses.empty() && summary.score > best->score))) {
        best = AuthorRun{presses, summary.score};
    }
}

void Playtest::Parts::end() {
    if (!std::exchange(over, true)) {
        keep_author_run();
        services->bus.publish(PlaytestEnded{});
    }
}

Playtest::Playtest(const Services& services, const runner::Rulebook& rules, runner::SharedTrack track,
                   runner::Pulses from, const referee::Judgement* judgement)
    : parts_(std::make_unique<Parts>(services, rules, fair_start(rules.catalog, std::move(track), from, judgement))) {
    if (judgement != nullptr && judgement->medals && parts_->start.from == 0 &&
        judgement->track->digest() == parts_->start.layout->digest()) {
        parts_->views.hud().set_medals(*judgement->medals);
    }
    parts_->begin();
}

Playtest::~Playtest() = default;

void Playtest::handle(const input::InputEvent& event) {
    using enum input::Action;
    const auto* press = std::get_if<input::Press>(&event);
    if (press == nullptr || press->repeat || over()) {
        return;
    }
    // A player may have bound a move to the pad's B.
    const bool moves = press->is(lane_left) || press->is(lane_right) || press->is(jump) || press->is(roll);
    if (press->is(pause) || (press->is(back) && !moves)) {
        parts_->end();
    } else if (press->is(retry)) {
        parts_->restart();
    } else if (press->is(toggle_autopilot)) {
        parts_->toggle_autopilot();
    } else if (moves) {
        parts_->latch.press(*press);
    }
}

void Playtest::update(double seconds) {
    constexpr core::Ticks catch_shown = core::to_ticks(1.4);
    Parts& parts = *parts_;
    if (parts.over) {
        return;
    }
    parts.playhead.comfort = parts.services->settings().comfort;
    const double played = seconds * parts.playhead.comfort.speed();
    const auto finished = [&] { return parts.run().state() == runner::State::finished; };
    for (int due = parts.clock.advance(played); due > 0 && !finished(); --due) {
        parts.step();
    }
    parts.playhead.lag = parts.clock.lag();
    parts.views.update(StepClock::animated(played));
    if (finished() || (parts.run().caught() && parts.run().ticks_since_caught() >= catch_shown)) {
        parts.end();
    }
}

void Playtest::draw_world(gfx::DrawList& list) const {
    parts_->views.draw_world(list);
}

/// The HUD's own prompts and buttons speak of pausing, so it is told that nobody has the controls.
void Playtest::draw_interface(const ui::Canvas& canvas) const {
    using enum input::Action;
    parts_->views.hud().draw(canvas, Driver::replay);
    const ui::Rect inside = hud_layout(canvas).inside;
    const float height = std::max(canvas.grid().target(), 56.0f);
    const bool by_finger = canvas.device() == input::Device::touch;
    const float width = by_finger ? 124 : 176;
    const ui::Rect edit{inside.x, inside.bottom() - height, width, height};
    const ui::Rect again{inside.right() - width, edit.y, width, height};
    draw_hotspot_button(canvas, edit, by_finger ? "Edit" : "", {pause}, by_finger);
    draw_hotspot_button(canvas, again, by_finger ? "Again" : "", {retry});
    if (!by_finger) {
        ui::draw_prompts(canvas, edit.centre(), {{"Esc", "B", "Edit"}}, ui::Align::centre);
        ui::draw_prompts(canvas, again.centre(), {ui::prompt_for({retry}, "Again")}, ui::Align::centre);
    }
    const saves::Comfort& comfort = parts_->playhead.comfort;
    if (const auto question = comfort.dodge_hints && run().controls_enabled() ? next_question(run()) : std::nullopt) {
        const float x = canvas.grid().upright() ? inside.centre().x : inside.right() - 150;
        draw_timed_answer(canvas, {x, edit.y - 84}, *question, comfort.high_contrast);
    }
    canvas.text(
        edit.at(0, 0) + ui::vec2(4, -18),
        fmt::format("{} · bar {}", parts_->autopilot ? "Autopilot" : "Playtest", reached() / runner::pulses_a_bar + 1),
        ui::outlined(ui::body(ui::small_text)));
}

void Playtest::interrupt() {
    parts_->end();
}

bool Playtest::over() const {
    return parts_->over;
}

runner::Pulses Playtest::reached() const {
    const runner::TrackDef& track = parts_->start.layout->def();
    return std::min(runner::pulse_at(track.music, parts_->run().elapsed()), track.length);
}

const std::optional<Playtest::AuthorRun>& Playtest::author_run() const {
    return parts_->best;
}

const runner::Run& Playtest::run() const {
    return parts_->run();
}

}  // namespace present
