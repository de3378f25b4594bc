// The turns of a run of Ship It: its forks, perks and debts, set pieces and release.
#include <algorithm>

#include "present/art/sound/effects/families.hpp"

namespace art::sound {
namespace {

/// A ship's horn.
Instrument ship_horn() {
    return {{.wave = audio::Wave::saw,
             .detune = 0.09f,
             .bend = {-1.5f, 0.06f},
             .filter = {audio::Pass::low, 900, 1.2f, {-14, 0.08f}},
             .drive = 1,
             .envelope = {0.05f, 3, 0.8f, 0.5f}}};
}

Effects set_piece_effects() {
    constexpr Role opening = in_key(Role{Priority::story, -16, 0.05f, 0.3f, 5});
    constexpr Role closing = in_key(Role{Priority::warning, -19, 0.05f, 0.25f, 2});
    return {
        {"set_piece",
         opening,
         {{thud(0.5f), "a1", 0.1f, 0.6f},
          {brass(), "a3 . a3 e4 - -", 0.66f, 0.7f},
          {brass(), "e4 . e4 a4 - -", 0.66f, 0.7f},
          {whoosh(-24, 0.7f), "c7", 0.6f, 0.4f}}},
        // A breaker trips, and the fans wind down.
        {"set_piece/blackout",
         opening,
         {{clang(0.2f), "a3"}, {thud(0.6f), "a1", 0.1f, 0.7f}, {zap(31, 1.2f), "a1", 1, 0.9f, 0.06f}}},
        {"set_piece/floating",
         opening,
         {{steam(), "x", 0.4f, 0.8f}, {theremin(), "a4 e5 a5 -", 1.1f, 0.6f, 0.1f}, {thud(0.4f), "a1", 0.1f, 0.5f}}},
        {"set_piece/flight",
         opening,
         {{burst(1.1f), "g3", 0.7f, 0.7f},
          {whoosh(-36, 1.1f), "e7", 0.9f, 0.6f},
          {wide_lead(), "c5 e5 g5 c6 - -", 0.72f, 0.5f, 0.2f}}},
        {"set_piece_ended", closing, {{whoosh(20, 0.5f), "c5", 0.4f, 0.5f}, {electric_piano(), "g5 e5 c5 -", 0.44f}}},
    };
}

}  // namespace

Effects route() {
    constexpr Role herald = in_key(Role{Priority::story, -18, 0.03f, 0.3f});
    constexpr Role aside = in_key(Role{Priority::action, -24, 0.05f, 0.1f});
    constexpr Role whisper = in_key(Role{Priority::texture, -28, 0.05f});
    // The fork opens as the stage is cleared, and waits for that fanfare to end.
    constexpr float after_fanfare = 1.4f;
    Effects all{
        {"fork/opened",
         herald,
         {{clang(0.15f), "a3 a3 a3", 0.66f, 0.5f, after_fanfare}, {bell(), "c5 e5 d6", 0.66f, 1, after_fanfare}}},
        {"fork/taken",
         {Priority::warning, -18, 0.2f, 0.2f},
         {{whoosh(-22, 0.35f), "g6", 0.3f, 0.7f},
          {thud(0.3f), "d2", 0.1f, 1, 0.4f},
          {clang(0.2f), "d4", 0.1f, 0.5f, 0.4f}}},
        {"perk", aside, {{chip_pulse(0.2f), "g5 c6 e6", 0.15f, 1, 0.1f}}},
        {"perk/small", whisper, {{chip_pulse(0.1f), "c6 e6", 0.08f, 1, 0.05f}}},
        {"debt", aside, {{chip_pulse(0.3f), "e4 eb4 a3", 0.24f, 1, 0.1f}}},
        // The release's own piece opens with it, so the music is not ducked.
        {"shipped",
         in_key(Role{Priority::story, -17, 0, 0.4f}),
         {{ship_horn(), "c3", 1.2f},
          {ship_horn(), "g3", 1.2f, 0.7f},
          {thud(0.8f), "c2"},
          {burst(0.5f), "c6 . g5? e6 . c6?", 1.5f, 0.7f, 0.9f}}},
        {"shipped/result", herald, {{bell(), "c5 g5 e5 c6", 0.46f}, {harp(), "c4 g4 c5 e5", 0.23f, 0.7f}}},
    };
    std::ranges::move(set_piece_effects(), std::back_inserter(all));
    return all;
}

}  // namespace art::sound
