// Shows the answer to a deck's near end, in the colours and chevrons of any other hazard. DeckView owns it. Metres.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/art/props.hpp"
#include "present/art/ship/deck_model.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/world/answer.hpp"

namespace present {

/// Nothing in a lane where Hoppy would only step up. What is a wall from the floor may be a jump from another deck.
std::array<std::optional<Answer>, runner::lane_count> deck_answers(const runner::Track& track, const runner::Deck& deck,
                                                                   const runner::Player& player);

class DeckFaceView {
public:
    /// `place` carries the track's own x and y to the deck's near end, as that is drawn.
    void draw(gfx::DrawList& list, const Playhead& playhead, const runner::Deck& deck, const gfx::Transform& place,
              float opacity) const;

private:
    gfx::Mesh bumper_ = art::deck_bumper();
    gfx::Mesh sign_ = art::answer_sign();
    gfx::Mesh badge_ = art::answer_badge();
};

}  // namespace present
