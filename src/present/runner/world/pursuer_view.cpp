#include "present/runner/world/pursuer_view.hpp"

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"

namespace present {
namespace {

constexpr float shoulder_offset = 1.72f;
constexpr float hanging_back = 1;  // When it is in Hoppy's own lane.
constexpr float pounce_z = 2.8f;
constexpr float pounce_height = 0.35f;

/// The highest that the ground along `x` gets, from beside the hound to a little ahead of Hoppy.
float highest_ground_along(const Playhead& playhead, float x) {
    constexpr float seconds_ahead = 0.4f;
    constexpr float behind = 5;
    const float ahead = -seconds_ahead * playhead.speed();
    float highest = 0;
    for (const runner::Deck& deck : playhead.run.track().decks) {
        const DeckTop top = top_of(playhead, deck);
        if (top.near_z > ahead && top.far_z < behind && bears(playhead, deck, x)) {
            highest = std::max({highest, top.height_at(ahead), top.height_at(behind)});
        }
    }
    return highest;
}

bool is_the_boss(const runner::Run& run) {
    return run.reached_boss() && run.stage_boss().finale;
}

}  // namespace

PursuerView::PursuerView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : playhead_(&playhead), graybox_(graybox), place_(target()), listeners_(bus) {
    footing_.position = place_;
    listeners_.on<runner::DamageTaken>([this](const auto&) { since_hit_ = 0; });
}

void PursuerView::reset() {
    deadline_.reset();
    leaper_.reset();
    const runner::Run& run = playhead_->run;
    // Debts change how long a pursuit is, so its age is read from the rules.
    if (run.ship() && run.health().pursued()) {
        since_hit_ =
            static_cast<float>(core::to_seconds(run.health().pursuit_length().ticks - run.health().pursuit_left()));
    }
    prey_x_ = playhead_->hero().x;
    in_line_ = must_follow_in_line();
    place_ = target();
}

void PursuerView::update(float seconds) {
    constexpr float half_life = 0.116f;
    time_ += seconds;
    since_hit_ += seconds;
    if (const float prey_x = playhead_->hero().x; std::abs(prey_x) > 1) {
        shoulder_ = prey_x > 0 ? -1 : 1;
    }
    prey_x_ = core::damp(prey_x_, playhead_->hero().x, half_life, seconds);
    in_line_ = must_follow_in_line();
    const gfx::vec3 bound_for = target();
    place_ = core::damp(place_, bound_for, half_life, seconds);
    footing_ = leaper_.step(*playhead_, place_, bound_for.x, seconds);
    if (in_sight()) {
        deadline_.update(motion(), seconds);
    } else {
        deadline_.reset();
    }
}

DeadlineMotion PursuerView::motion() const {
    const runner::Run& run = playhead_->run;
    const float since_caught = playhead_->seconds_since_caught();
    const float leap = core::ramp(since_caught, trips_at, sits_at);
    const float height = pounce_height * 4 * leap * (1 - leap);
    Footing footing = footing_;
    footing.position.y += height;
    footing.airborne |= height > 0;
    footing.yaw = yaw();
    footing.crouch = run.health().pursued() ? 0.15f : 0;
    const float prey_x = playhead_->hero().x;
    // The cage is down before the run is over, however short its catch.
    const float caged_at = std::min(1.3f, static_cast<float>(run.tuning().caught_sequence_seconds.seconds) - 0.1f);
    return {.footing = footing,
            .prey = {prey_x, Ground(*playhead_, prey_x, 0).at(0).height, 0},
            .lunge = lunge(),
            .trap = core::ramp(since_caught, caged_at - 0.4f, caged_at),
            .howl = anim::eased(since_caught, 1.3f, 1.7f) - anim::eased(since_caught, 2.4f, 2.8f)};
}

/// It comes in with its jaws wide after a hit, and tries again at intervals for as long as it hunts.
float PursuerView::lunge() const {
    constexpr float interval = 3.5f;
    const runner::Run& run = playhead_->run;
    if (run.caught()) {
        return ui::presence(since_hit_, 0, 1.1f, 0.2f);
    }
    const float time = std::fmod(since_hit_, interval);
    return run.health().pursued() ? anim::eased(time, 0.8f, 1.3f) - anim::eased(time, 1.6f, 1.75f) : 0;
}

/// It runs crabwise with its nose toward Hoppy, as dogs do, which shows the camera its flank and its snout.
float PursuerView::yaw() const {
    constexpr float furthest = 0.55f;
    constexpr float aims_behind = 0.3f;
    return std::clamp(std::atan2(place_.x - prey_x_, place_.z - aims_behind), -furthest, furthest);
}

/// How far its body lies ahead of the root that the rules give it.
float PursuerView::lead() const {
    constexpr float hunting = 1.85f;
    constexpr float in_a_fight = 0.5f;  // Any further, and it would cover the warnings on the floor.
    constexpr float under_the_title = 7.5f;
    const runner::Run& run = playhead_->run;
    if (run.intro().playing() && run.intro().mode() == runner::IntroMode::full) {
        // It drops back before the camera comes round behind Hoppy.
        return under_the_title * (1 - anim::eased(playhead_->intro_progress(), 0.45f, 0.7f));
    }
    if (!run.health().pursued() || is_the_boss(run)) {
        return 0;
    }
    return run.encounter() ? in_a_fight : hunting;
}

/// Up on a rack beside Hoppy it would hide a lane, and down beside one it would be out of the picture.
bool PursuerView::must_follow_in_line() const {
    constexpr float tolerated = 0.6f;
    const runner::Run& run = playhead_->run;
    const auto lane = static_cast<float>(runner::lane_x(run.tuning().lane_width, run.player().lane()));
    const float beside = 0.8f * lane + shoulder_ * shoulder_offset;
    return std::abs(highest_ground_along(*playhead_, beside) - highest_ground_along(*playhead_, lane)) > tolerated;
}

gfx::vec3 PursuerView::target() const {
    const runner::Run& run = playhead_->run;
    const float prey_x = playhead_->hero().x;
    if (run.caught()) {
        // Toward the side that the camera swings to, where the cage will not hide it.
        const float aside = in_line_ ? 0.3f : 0.9f;
        return {prey_x + (prey_x > 0 ? -aside : aside), 0, pounce_z};
    }
    // It keeps far enough to one side of the camera's line to Hoppy that floor shows between its muzzle and Hoppy.
    const float x = 0.8f * prey_x + shoulder_ * (shoulder_offset + 0.1f * std::sin(time_ * 1.1f));
    // Cubed, because the camera sees only the last metres of its approach and it must loom from the start.
    const double distant = is_the_boss(run) ? 1 : std::pow(1 - run.health().threat(), 3);
    const double z = core::mix(run.tuning().approach_z, run.tuning().retreat_z, distant);
    constexpr float lunge_reach = 0.25f;
    if (run.player().handling().steering == runner::Steering::hop) {
        // There is nothing to run on between the rails.
        const double width = run.tuning().lane_width;
        const double rail = runner::lane_x(width, runner::nearest_lane(width, in_line_ ? prey_x : x));
        return {rail, 0, z - lead() + (in_line_ ? hanging_back : 0)};
    }
    if (in_line_) {
        return {prey_x + 0.4f * shoulder_, 0, z - lead() - lunge_reach * lunge() + hanging_back};
    }
    return {x, 0, z - lead() - lunge_reach * lunge()};
}

bool PursuerView::in_sight() const {
    constexpr float out_of_sight_z = 10;
    const runner::Run& run = playhead_->run;
    // After Ship It's last boss there is no hound. On a track it drops back for its fight, and may take up the hunt
    // again.
    if (is_the_boss(run) && (!run.progress() || run.caught())) {
        return false;
    }
    return place_.z < out_of_sight_z || run.intro().playing();
}

void PursuerView::draw(gfx::DrawList& list) const {
    if (!in_sight()) {
        return;
    }
    if (graybox_) {
        boxes_.draw(list, footing_.position + gfx::vec3(0, 0.6, -0.3), {0.9, 1.2, 2.2}, art::failing, "The Deadline");
    } else {
        // The cage is drawn with it, and must not lean.
        const float tilt = playhead_->run.caught() ? 0 : leaper_.tilt();
        draw_on_ground(list, footing_.ground, place_.z, tilt, [&] { deadline_.draw(list); });
    }
}

}  // namespace present
