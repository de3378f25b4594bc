// What is drawn along one kind of set piece. SetPieceView owns one for each, and poses it from where the set piece is.
// Metres and seconds.
#pragma once

#include <memory>

#include "engine/gfx/draw_list.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// Nothing of a set piece is drawn beyond these.
inline constexpr float farthest_dressing_z = -100;
inline constexpr float nearest_dressing_z = 12;

/// One of a row of things that repeat along a set piece.
struct DressingSlot {
    int number = 0;  ///< From 0 at the near end.
    float z = 0;
    float length = 0;  ///< Up to the next, or to the far end.
    float grown = 1;   ///< 0..1, as it comes out of the distance.
};

struct SetPieceMoment {
    const Playhead* playhead = nullptr;
    float near_z = 0;
    float far_z = 0;
    float presence = 0;  ///< As in set_piece_mood.hpp.
    float sunk = 0;      ///< Of the scenery.
    float time = 0;      ///< For ambient motion. With reduced motion it stands still.

    bool calm() const { return playhead->comfort.reduced_motion; }

    /// Calls `place` with each that is in view, one `every` so many metres from the near end.
    template <class Place>
    void for_each_slot(float every, Place place) const {
        constexpr float growing = 16;
        for (int number = std::max(static_cast<int>((near_z - nearest_dressing_z) / every), 0);; ++number) {
            const float z = near_z - every * static_cast<float>(number);
            if (z <= std::max(far_z, farthest_dressing_z)) {
                return;
            }
            place(DressingSlot{number, z, std::min(every, z - far_z),
                               std::min((z - farthest_dressing_z) / growing, 1.0f)});
        }
    }
};

class Dressing {
public:
    Dressing() = default;
    Dressing(const Dressing&) = delete;
    Dressing& operator=(const Dressing&) = delete;
    virtual ~Dressing() = default;

    /// What is only there to be looked at, which high contrast dims.
    virtual void draw_scenery(gfx::DrawList& list, const SetPieceMoment& moment) const = 0;
    /// What tells the player how the set piece is played.
    virtual void draw_guides(gfx::DrawList& list, const SetPieceMoment& moment) const = 0;
};

// track_dressings.cpp
std::unique_ptr<Dressing> make_merge_dressing(const runner::Tuning& tuning, gfx::Color color);
std::unique_ptr<Dressing> make_rails_dressing(const runner::Tuning& tuning, gfx::Color color);
std::unique_ptr<Dressing> make_outage_dressing(const runner::Tuning& tuning, gfx::Color color);

// air_dressings.cpp
std::unique_ptr<Dressing> make_low_gravity_dressing(const runner::Tuning& tuning, gfx::Color color);
std::unique_ptr<Dressing> make_stack_dressing(const runner::Tuning& tuning, gfx::Color color);
std::unique_ptr<Dressing> make_flight_dressing(const runner::Tuning& tuning, gfx::Color color);

/// The stretches of `lane` that a pit which can be seen takes up, as near and far z on screen, from the nearest.
std::vector<gfx::vec2> pits_in_lane(const Playhead& playhead, int lane);

}  // namespace present
