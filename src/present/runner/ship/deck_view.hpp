// Draws the decks on the track, bay by bay, from the run's state alone. ShipView owns it. Metres and seconds.
#pragma once

#include <map>

#include "present/runner/ship/deck_clearance.hpp"
#include "present/runner/ship/deck_face_view.hpp"

namespace present {

class DeckView {
public:
    DeckView(const Playhead& playhead, bool graybox) : playhead_(&playhead), graybox_(graybox) {}

    /// `time` is for ambient motion. The list's camera must be set.
    void draw(gfx::DrawList& list, float time) const;
    void draw_deck(gfx::DrawList& list, const runner::Deck& deck, float time) const;

private:
    /// One bay of a deck, as it is to be drawn.
    struct PlacedBay {
        art::DeckBay shape;
        int number = 0;  ///< From the deck's near end.
        gfx::Transform place;
        float opacity = 1;
    };

    const gfx::Mesh& mesh_of(const art::DeckBay& bay) const;
    /// How far a bay from `near` to `far` has scaled in.
    float platform_size(const runner::Deck& deck, float near, float far) const;
    void decorate(gfx::DrawList& list, const runner::Deck& deck, const PlacedBay& bay, float time) const;
    static void draw_headlamps(gfx::DrawList& list, const PlacedBay& bay);

    const Playhead* playhead_;
    bool graybox_;
    DeckFaceView faces_;
    /// Each is built when it is first drawn. The bays of level decks are alike, so there are few.
    mutable std::map<art::DeckBay, gfx::Mesh> meshes_;
};

}  // namespace present
