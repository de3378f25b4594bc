#include "present/runner/ship/deck_face_view.hpp"

#include "present/runner/ship/surface.hpp"
#include "present/runner/world/hazard_neighbours.hpp"

namespace present {
namespace {

const runner::Hazard* face_hazard_of(const runner::Track& track, const runner::Deck& deck) {
    const runner::Hazard* face = std::ranges::find_if(track.hazards, [&](const runner::Hazard& hazard) {
        return hazard.face && hazard.lanes == deck.lanes && std::abs(hazard.near_z() - deck.near_z) < 0.01;
    });
    return face == track.hazards.end() ? nullptr : face;
}

runner::Footing footing_before_deck(const runner::Track& track, const runner::Deck& deck) {
    return track.footing_at(deck.near_z + 0.05);
}

/// Whether Hoppy is up on the level of a deck that ends just short of this one, or in the air between the two.
bool reached_over_a_gap(const runner::Track& track, const runner::Deck& deck, int lane, const runner::Player& player) {
    constexpr double widest_gap = 16;
    constexpr double highest_jump = 1.2;
    const double take_off = deck.near_height - highest_jump - 0.01;
    return std::ranges::any_of(track.decks, [&](const runner::Deck& earlier) {
        const double gap = earlier.far_z() - deck.near_z;
        const double height = earlier.far_z() > 0 ? player.y() : player.ground();
        return runner::has_lane(earlier.lanes, lane) && gap > 0 && gap < widest_gap && earlier.far_height >= take_off &&
               height >= take_off;
    });
}

}  // namespace

std::array<std::optional<Answer>, runner::lane_count> deck_answers(const runner::Track& track, const runner::Deck& deck,
                                                                   const runner::Player& player) {
    std::array<std::optional<Answer>, runner::lane_count> answers;
    const runner::Hazard* face = face_hazard_of(track, deck);
    if (face == nullptr) {
        return answers;
    }
    const runner::Footing before = footing_before_deck(track, deck);
    runner::LaneMask blocked = lanes_walled_off(*face, track);
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        if (runner::has_lane(deck.lanes, lane) && deck.near_height - before.height[lane] <= runner::ledge_height) {
            blocked &= ~runner::lane_bits(lane);
        }
    }
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        if (runner::has_lane(deck.lanes & blocked, lane)) {
            answers[lane] =
                reached_over_a_gap(track, deck, lane, player) ? Answer::jump : answer_to(*face->shape, blocked, lane);
        }
    }
    return answers;
}

void DeckFaceView::draw(gfx::DrawList& list, const Playhead& playhead, const runner::Deck& deck,
                        const gfx::Transform& place, float opacity) const {
    constexpr float clarity = 6;
    const runner::Track& track = playhead.run.track();
    const runner::Hazard* face = face_hazard_of(track, deck);
    if (face == nullptr) {
        return;
    }
    const double lane_width = playhead.run.tuning().lane_width;
    const auto answers = deck_answers(track, deck, playhead.run.player());
    const runner::Footing before = footing_before_deck(track, deck);
    // A pipeline has its headlamps to each side.
    const float width = static_cast<float>(lane_width) - (deck.speed > 0 ? 0.95f : 0.56f);
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        if (!answers[lane]) {
            continue;
        }
        const Answer answer = *answers[lane];
        const gfx::Color color = color_of(answer, playhead.comfort.high_contrast);
        const auto rise = static_cast<float>(deck.near_height - before.height[lane]);
        const gfx::Transform middle =
            place.moved({runner::lane_x(lane_width, lane), deck.near_height - rise / 2 - 0.04, 0.03});
        list.add(bumper_, middle.scaled({width, rise - 0.2f, 1}),
                 {.tint = gfx::faded(color, opacity), .clarity = clarity, .casts_shadow = false});
        pool_on_surface(list, playhead, middle * gfx::vec3(0, 0, 0.6), {1.4, 2.4},
                        gfx::shining(gfx::faded(color, 0.4f * opacity)));

        // From afar the chevron gives way to a badge, which grows upward.
        const float size = std::min(0.38f * width, 0.42f * rise);
        const float swelling = swelling_of(*face, answer, middle.origin(), playhead);
        const float turn = chevron_turn(answer);
        if (swelling < 1) {
            list.add(sign_, middle.moved({0, 0, 0.13}).rolled(turn).scaled({size, size, 0.4f}),
                     {.tint = {1, 1, 1, opacity}, .clarity = clarity, .casts_shadow = false});
        }
        if (swelling > 0) {
            const float full = std::min(0.018f * glm::distance(middle.origin(), list.camera.position), 0.8f);
            const float grown = full * swelling * (2 - swelling);
            const gfx::vec3 lift{0, std::max(1.1f * grown - rise / 2, 0.0f), 0.25};
            list.add(badge_, middle.moved(lift).rolled(turn).scaled({grown, grown, swelling}),
                     {.tint = gfx::faded(glm::mix(color, art::paper, 0.12f), opacity),
                      .clarity = clarity,
                      .casts_shadow = false});
        }
    }
}

}  // namespace present
