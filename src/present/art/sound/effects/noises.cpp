// The tones that effects are made of.
#include "present/art/sound/effects/families.hpp"

namespace art::sound {

using audio::Pass;
using audio::Wave;

Instrument thud(float seconds) {
    return {{.bend = {16, seconds / 12}, .drive = 1.2f, .envelope = {0.002f, seconds, 0, seconds}}};
}

Instrument whoosh(float from, float seconds) {
    return {{.wave = Wave::noise,
             .level = 4,
             .filter = {Pass::band, 262, 2, {from, seconds / 3}, 1},
             .envelope = {seconds / 4, seconds * 1.4f, 0, seconds}}};
}

Instrument burst(float seconds) {
    return {{.wave = Wave::noise,
             .level = 2,
             .filter = {Pass::low, 262, 0.8f, {30, seconds / 7}, 1},
             .drive = 1.5f,
             .envelope = {0.003f, seconds, 0, seconds}}};
}

Instrument chirp(float from, float seconds) {
    return {
        {.wave = Wave::triangle, .bend = {from, seconds / 5}, .envelope = {0.005f, seconds * 1.6f, 0, seconds / 2}}};
}

Instrument zap(float from, float seconds) {
    return {{.wave = Wave::saw,
             .level = 0.7f,
             .detune = 0.15f,
             .bend = {from, seconds / 4},
             .filter = {Pass::low, 1500, 1.5f, {from, seconds / 4}, 0.7f},
             .envelope = {0.006f, seconds * 2, 0, seconds / 2}}};
}

Instrument clang(float seconds) {
    return {{.modulation = {1.41f, {0.45f, seconds / 5}}, .envelope = {0.002f, seconds, 0, seconds}}};
}

Instrument beep() {
    return {
        {.wave = Wave::square, .filter = {Pass::low, 1100, 0.7f, {}, 0.8f}, .envelope = {0.004f, 0.6f, 0.5f, 0.07f}}};
}

Instrument growl(float from, float roughness, float seconds) {
    const audio::Envelope breath{seconds / 10, seconds * 2.5f, 0, seconds / 3};
    return {{.wave = Wave::saw,
             .detune = 0.3f,
             .bend = {from, seconds / 3},
             .vibrato = {roughness, 2},
             .filter = {Pass::low, 1300, 3, {from, seconds / 3}, 0.4f},
             .drive = 2,
             .envelope = breath},
            {.wave = Wave::noise, .filter = {Pass::band, 1400, 1.5f, {from, seconds / 3}}, .envelope = breath}};
}

}  // namespace art::sound
