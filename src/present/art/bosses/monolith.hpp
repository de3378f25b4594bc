// The Legacy Monolith's pieces: a mainframe clad in slabs that it sheds. Metres, centred, facing +Z.
#pragma once

#include <array>

#include "present/art/palette.hpp"

namespace art {

inline constexpr vec3 monolith_size{3, 4, 1.5};
/// Where the right-hand tape reel turns. The reels are its eyes.
inline constexpr vec3 monolith_reel{0.68, 0.85, 0.82};
/// The middle of the furnace that is its mouth, and of the maker's plate.
inline constexpr vec3 monolith_mouth{0, -0.55, 0.8};
inline constexpr vec3 monolith_plate{0, -1.62, 0.92};
inline constexpr vec3 monolith_screen{0, 0.14, 1};       ///< The middle of the crash screen's glass.
inline constexpr vec3 monolith_shoulder{2.62, 1.05, 0};  ///< The right one.
inline constexpr vec3 monolith_crown{0, 1.8, 0};
inline constexpr int monolith_slabs = 10;
inline constexpr int monolith_arm_links = 3;

struct MonolithPieces {
    Mesh cabinet;  ///< With its shoulders, and the works that the slabs cover.
    Mesh crown;
    std::array<Mesh, 4> cracks;  ///< Over the cabinet's front, in the order that they open.
    Mesh reel;
    Mesh brow;
    Mesh jaw;
    std::array<Mesh, 2> fists;  ///< The left and the right.
    Mesh arms;                  ///< A bone for each link of each, which lies along Y.
    Mesh slabs;                 ///< A bone for each. A slab is 1 across.
    Mesh crash_screen;          ///< Covers the face, with room for two lines of text in its lower half.
};

MonolithPieces monolith_pieces();
/// The slabs alone.
Mesh monolith_rubble();

}  // namespace art
