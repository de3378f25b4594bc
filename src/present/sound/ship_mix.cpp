#include "present/sound/ship_mix.hpp"

#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

/// Each gate that is passed up is heard: first as a layer, and when those run out as the drums of the chase.
MusicMix mix_of_multiplier(int multiplier) {
    if (multiplier <= 1) {
        return {.most_layers = 1};
    }
    constexpr float tension_each_step = 0.25f;
    constexpr float most_tension = 0.5f;
    const int layers = std::min(multiplier, audio::top_layer);
    return {layers, layers, std::min(tension_each_step * static_cast<float>(multiplier - layers), most_tension)};
}

}  // namespace

SetPieceSound set_piece_sound(const runner::SetPieceDef& piece) {
    constexpr int all = audio::top_layer;
    if (piece.dark) {
        return {"blackout", {.most_layers = 0, .tension = 0.6f, .semitones = -2}};
    }
    if (piece.handling.flying) {
        return {"flight", {.least_layers = all, .semitones = 2}};
    }
    if (piece.handling.gravity < 1) {
        return {"floating", {.least_layers = all, .semitones = -3}};
    }
    return {"", {.least_layers = all, .tension = 0.6f, .semitones = 1}};
}

SongId ship_song(const runner::Run& run) {
    const bool running_on =
        run.phase() == runner::Phase::stage_clear && run.stage().index == run.tuning().stages_to_ship;
    if (run.released() || running_on) {
        return SongId::release;
    }
    if (run.reached_boss()) {
        return run.stage_boss().finale ? SongId::finale : SongId::boss;
    }
    return place_song(run.place().music);
}

MusicMix ship_mix(const runner::Run& run) {
    const runner::Ship& ship = *run.ship();
    if (run.caught()) {
        return {};
    }
    if (run.released()) {
        return {.least_layers = audio::top_layer};
    }
    if (ship.set_piece != nullptr) {
        return set_piece_sound(*ship.set_piece).mix;
    }
    MusicMix mix = mix_of_multiplier(ship.branch.multiplier());
    if (run.encounter()) {
        // A fight has no gates, so its phases build the music instead.
        mix.least_layers = std::clamp(run.encounter()->phase(), mix.least_layers, audio::top_layer);
        mix.most_layers = std::max(mix.most_layers, mix.least_layers);
    }
    return mix;
}

MusicMix track_mix(const runner::Run& run) {
    MusicMix mix = ship_mix(run);
    mix.semitones = 0;
    if (run.ship()->set_piece == nullptr) {
        // A track may have no gates, so a clean streak can earn every layer too.
        mix.least_layers = std::max(mix.least_layers, 1);
        mix.most_layers = audio::top_layer;
    }
    if (run.encounter()) {
        constexpr float fight_tension = 0.6f;
        mix.least_layers = mix.most_layers;
        mix.tension = fight_tension;
    }
    return mix;
}

}  // namespace present
