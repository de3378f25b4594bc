#include "present/runner/ship/deck_clearance.hpp"

#include <bit>

#include "present/runner/ship/surface.hpp"

namespace present {
namespace {

/// 0..1: whether the line from Hoppy's knees to the eye goes through a deck of this height, seen end-on.
float share_hiding_hero(gfx::vec2 span, float height, gfx::vec3 hero, gfx::vec3 eye) {
    constexpr float knee_height = 0.4f;
    constexpr float margin = 0.1f;
    const float knees = hero.y + knee_height;
    const float x_at_top = core::mix(hero.x, eye.x, core::ramp(height, knees, eye.y));
    const float inside = std::min(std::max(hero.x, x_at_top) - span.x, span.y - std::min(hero.x, x_at_top));
    return core::ramp(inside, -margin, 0.0f) * core::ramp(height, knees - margin, knees);
}

}  // namespace

gfx::vec2 deck_span(const runner::Tuning& tuning, const runner::Deck& deck) {
    const auto lanes = static_cast<unsigned>(deck.lanes);
    const double left = runner::lane_x(tuning.lane_width, std::countr_zero(lanes)) - tuning.lane_width / 2;
    return {left, left + tuning.lane_width * std::popcount(lanes)};
}

const runner::Deck* deck_after(const runner::Track& track, const runner::Deck& deck) {
    const runner::Deck* next = std::ranges::find_if(track.decks, [&](const runner::Deck& other) {
        return (other.lanes & deck.lanes) == deck.lanes && std::abs(other.near_z - deck.far_z()) < 0.01 &&
               std::abs(other.near_height - deck.far_height) <= runner::ledge_height;
    });
    return next == track.decks.end() ? nullptr : next;
}

DeckClearance deck_clearance(const Playhead& playhead, const runner::Deck& deck, gfx::vec3 eye) {
    constexpr float glass = 0.35f;
    constexpr float sunk_by = 1.2f;  // Behind Hoppy.
    const gfx::vec3 hero = playhead.hero();
    const float near = playhead.z_of(deck.near_z, deck.speed);
    const float far = playhead.z_of(deck.far_z(), deck.speed);
    // A deck that leads on to one that Hoppy has yet to pass is one with it.
    const runner::Deck* next = deck_after(playhead.run.track(), deck);
    const bool leads_on = next != nullptr && next->far_z() < 0;
    const auto height = static_cast<float>((leads_on && far > 0 ? *next : deck).height_at(0));
    const float hiding = share_hiding_hero(deck_span(playhead.run.tuning(), deck), height, hero, eye);

    const float passed = leads_on ? 0 : core::smoothstep(far / sunk_by);
    const bool underfoot = deck.covers(0) && runner::has_lane(deck.lanes, playhead.run.player().lane());
    const float sunk = std::max(hiding * passed, underfoot ? 0 : 1 - left_after_catch(playhead));
    const float level_with_feet = height > hero.y ? hero.y / height : 1;
    return {core::mix(1.0f, level_with_feet, sunk),
            core::mix(1.0f, glass, hiding * core::ramp(near, 0.0f, 2.0f) * (1 - sunk))};
}

}  // namespace present
