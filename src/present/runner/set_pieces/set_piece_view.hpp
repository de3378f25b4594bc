// Draws Ship It's set pieces: the gantry that names one, what is along it, and what it does to the scenery. WorldView
// owns it. It hears nothing, and poses all from the track. Metres and seconds.
#pragma once

#include <map>

#include "present/runner/set_pieces/dressing.hpp"
#include "present/runner/set_pieces/set_piece_mood.hpp"

namespace present {

class SetPieceView {
public:
    explicit SetPieceView(const Playhead& playhead);

    /// The list must hold the place's scenery and nothing else, since all that is in it is lowered and relit.
    void draw_scenery(gfx::DrawList& list, float time) const;
    void draw_guides(gfx::DrawList& list, float time) const;

private:
    struct Kit {
        gfx::Mesh gantry;
        std::unique_ptr<Dressing> dressing;  ///< Null if its look names none.
    };

    SetPieceMoment moment_of(const ZoneInView& zone, float time) const;

    const Playhead* playhead_;
    std::map<const runner::SetPieceDef*, Kit> kits_;
};

}  // namespace present
