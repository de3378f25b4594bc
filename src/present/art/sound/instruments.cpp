#include "present/art/sound/instruments.hpp"

namespace art::sound {

using audio::Pass;
using enum audio::Wave;

// Drums. Their release matches their decay, so they ring the same however short they are written.

Instrument kick() {
    return {{.transpose = -27, .bend = {30, 0.018f}, .drive = 0.8f, .envelope = {0.001f, 0.42f, 0, 0.3f}},
            {.wave = noise, .level = 0.35f, .filter = {Pass::band, 2800}, .envelope = {0.001f, 0.03f, 0, 0.03f}}};
}

Instrument snare() {
    return {
        {.wave = triangle, .level = 0.8f, .transpose = -5, .bend = {8, 0.012f}, .envelope = {0.001f, 0.2f, 0, 0.2f}},
        {.wave = noise, .level = 1.5f, .filter = {Pass::band, 2900, 0.5f}, .envelope = {0.001f, 0.34f, 0, 0.34f}}};
}

Instrument rim() {
    return {{.wave = triangle, .transpose = 7, .bend = {12, 0.004f}, .envelope = {0.001f, 0.08f, 0, 0.08f}},
            {.wave = noise, .level = 1.6f, .filter = {Pass::band, 2100, 1.2f}, .envelope = {0.001f, 0.14f, 0, 0.14f}}};
}

Instrument hi_hat(float ring_seconds) {
    return {{.wave = noise, .filter = {Pass::band, 9000, 1.6f}, .envelope = {0.001f, ring_seconds, 0, ring_seconds}}};
}

Instrument shaker() {
    return {{.wave = noise, .filter = {Pass::band, 6500, 1.4f}, .envelope = {0.014f, 0.15f, 0, 0.15f}}};
}

Instrument crash() {
    return {{.wave = noise, .filter = {Pass::band, 5200, 0.9f, {7, 0.3f}}, .envelope = {0.002f, 2.8f, 0, 2.8f}}};
}

Instrument tom() {
    return {{.bend = {9, 0.05f}, .drive = 0.6f, .envelope = {0.001f, 0.5f, 0, 0.5f}},
            {.wave = noise, .level = 0.7f, .filter = {Pass::band, 1100}, .envelope = {0.001f, 0.08f, 0, 0.08f}}};
}

/// The second tone is the hands that come late.
Instrument clap() {
    return {{.wave = noise, .level = 2.4f, .filter = {Pass::band, 1300, 1.6f}, .envelope = {0.001f, 0.06f, 0, 0.06f}},
            {.wave = noise, .level = 2, .filter = {Pass::band, 1700, 1.1f}, .envelope = {0.018f, 0.26f, 0, 0.26f}}};
}

Instrument anvil(float ring_seconds) {
    return {{.modulation = {2.76f, {0.5f, ring_seconds / 4}}, .envelope = {0.001f, ring_seconds, 0, ring_seconds}}};
}

Instrument steam() {
    return {{.wave = noise, .filter = {Pass::band, 3800, 1.2f, {9, 0.12f}}, .envelope = {0.03f, 0.9f, 0.2f, 0.12f}}};
}

Instrument chip_kick() {
    return {{.wave = triangle, .transpose = -24, .bend = {28, 0.022f}, .envelope = {0.001f, 0.3f, 0, 0.3f}}};
}

Instrument chip_snare() {
    return {{.wave = noise,
             .filter = {Pass::low, 3600, 1, {10, 0.02f}},
             .drive = 3,
             .envelope = {0.001f, 0.24f, 0, 0.24f}}};
}

Instrument dust() {
    return {{.wave = noise, .filter = {Pass::band, 3200, 0.8f}, .envelope = {0.001f, 0.025f, 0, 0.025f}}};
}

Instrument riser(float seconds) {
    return {{.wave = noise, .filter = {Pass::band, 7000, 2, {-50, seconds / 2}}, .envelope = {seconds, 1, 1, 0.25f}}};
}

// Basses. Each has harmonics enough to be followed on speakers too small for its fundamental.

Instrument round_bass() {
    return {{.modulation = {1, {0.16f, 0.35f}}, .drive = 0.7f, .envelope = {0.006f, 2.5f, 0.35f, 0.14f}}};
}

Instrument driving_bass() {
    return {{.wave = saw,
             .filter = {Pass::low, 620, 1.2f, {24, 0.06f}, 0.3f},
             .drive = 0.8f,
             .envelope = {0.003f, 0.7f, 0.5f, 0.06f}}};
}

Instrument growling_bass() {
    return {{.wave = saw,
             .level = 0.3f,
             .transpose = 12,
             .detune = 0.13f,
             .filter = {Pass::low, 600, 1.6f, {22, 0.05f}},
             .drive = 2.5f,
             .envelope = {0.003f, 0.5f, 0.45f, 0.06f}},
            {.wave = triangle, .envelope = {0.004f, 0.6f, 0.6f, 0.06f}}};
}

Instrument acid_bass() {
    return {{.wave = square,
             .filter = {Pass::low, 480, 4, {28, 0.05f}, 0.5f},
             .drive = 1.2f,
             .envelope = {0.002f, 0.45f, 0.2f, 0.05f}}};
}

Instrument slap_bass() {
    return {{.modulation = {3, {0.42f, 0.07f}},
             .bend = {1, 0.012f},
             .drive = 1.8f,
             .envelope = {0.002f, 0.9f, 0.35f, 0.05f}}};
}

Instrument chip_bass() {
    return {{.wave = triangle, .envelope = {0.003f, 0.9f, 0.5f, 0.05f}},
            {.wave = square, .level = 0.16f, .filter = {Pass::low, 1200}, .envelope = {0.003f, 0.6f, 0.3f, 0.05f}}};
}

// Chords

Instrument pad(float cutoff_hertz) {
    return {{.wave = saw,
             .detune = 0.08f,
             .filter = {Pass::low, cutoff_hertz, 0.7f, {-10, 0.4f}},
             .envelope = {0.16f, 1, 1, 0.7f}}};
}

Instrument glass_pad() {
    return {{.wave = triangle, .detune = 0.07f, .vibrato = {0.4f, 0.06f, 0.1f}, .envelope = {0.5f, 1, 1, 1.6f}}};
}

Instrument stab() {
    return {{.wave = saw,
             .detune = 0.1f,
             .filter = {Pass::low, 900, 1.5f, {22, 0.06f}},
             .envelope = {0.002f, 0.6f, 0, 0.2f}}};
}

Instrument clavinet() {
    return {{.wave = pulse,
             .filter = {Pass::band, 1500, 2.2f, {-16, 0.04f}, 0.4f},
             .drive = 2,
             .envelope = {0.002f, 0.6f, 0.1f, 0.05f}}};
}

/// It wavers like a worn tape.
Instrument chip_pulse(float ring_seconds) {
    return {{.wave = pulse,
             .vibrato = {6, 0.18f, 0.4f},
             .filter = {Pass::low, 3400},
             .envelope = {0.002f, ring_seconds, 0.2f, 0.05f}}};
}

Instrument electric_piano() {
    return {{.modulation = {1, {0.24f, 0.55f}}, .envelope = {0.003f, 4.5f, 0, 0.3f}},
            {.level = 0.07f, .transpose = 36, .envelope = {0.002f, 0.35f, 0, 0.2f}}};
}

Instrument pluck() {
    return {{.wave = pulse, .filter = {Pass::low, 900, 1.4f, {26, 0.05f}, 0.5f}, .envelope = {0.002f, 0.5f, 0, 0.18f}}};
}

Instrument harp() {
    return {{.wave = saw, .filter = {Pass::low, 520, 0.6f, {30, 0.09f}, 0.8f}, .envelope = {0.003f, 2.2f, 0, 1.6f}}};
}

Instrument bell() {
    return {{.modulation = {3.5f, {0.14f, 0.2f}}, .envelope = {0.002f, 1.3f, 0, 0.9f}}};
}

Instrument marimba() {
    return {{.modulation = {4, {0.16f, 0.025f}}, .envelope = {0.002f, 0.45f, 0, 0.3f}}};
}

Instrument brass() {
    return {{.wave = saw,
             .detune = 0.06f,
             .bend = {-0.5f, 0.03f},
             .vibrato = {5.2f, 0.12f, 0.6f},
             .filter = {Pass::low, 2100, 0.9f, {-20, 0.03f}, 0.5f},
             .drive = 0.4f,
             .envelope = {0.014f, 1.2f, 0.65f, 0.2f}}};
}

// Melodies

Instrument bright_lead() {
    return {{.wave = square,
             .bend = {-0.6f, 0.018f},
             .vibrato = {5.6f, 0.2f, 0.55f},
             .filter = {Pass::low, 2000, 0.8f, {10, 0.12f}, 0.5f},
             .envelope = {0.005f, 1.2f, 0.6f, 0.16f}},
            {.wave = saw,
             .level = 0.3f,
             .detune = 0.11f,
             .filter = {Pass::low, 4200},
             .envelope = {0.012f, 1.2f, 0.7f, 0.2f}}};
}

Instrument soft_lead() {
    return {{.wave = pulse,
             .bend = {-0.4f, 0.03f},
             .vibrato = {5, 0.14f, 0.7f},
             .filter = {Pass::low, 900, 0.7f, {10, 0.15f}, 0.7f},
             .envelope = {0.014f, 2.5f, 0.5f, 0.3f}}};
}

Instrument cold_lead() {
    return {{.modulation = {2, {0.36f, 0.12f}}, .envelope = {0.002f, 1.1f, 0.1f, 0.25f}}};
}

Instrument theremin() {
    return {{.modulation = {1, {0.14f, 2}},
             .bend = {-1, 0.05f},
             .vibrato = {4.6f, 0.2f, 0.8f},
             .envelope = {0.07f, 3, 0.7f, 0.6f}}};
}

Instrument music_box() {
    return {{.detune = 0.05f, .envelope = {0.002f, 1.8f, 0, 1}},
            {.level = 0.45f, .transpose = 24, .envelope = {0.001f, 0.5f, 0, 0.4f}}};
}

Instrument wide_lead() {
    return {{.wave = saw,
             .detune = 0.12f,
             .filter = {Pass::low, 4400, 0.7f, {8, 0.1f}},
             .envelope = {0.006f, 1.2f, 0.7f, 0.22f}},
            {.wave = saw,
             .level = 0.5f,
             .transpose = -12,
             .detune = 0.07f,
             .filter = {Pass::low, 3000},
             .envelope = {0.01f, 1.2f, 0.7f, 0.22f}}};
}

Instrument flute() {
    return {
        {.wave = triangle, .bend = {-0.3f, 0.04f}, .vibrato = {5, 0.15f, 0.6f}, .envelope = {0.05f, 2, 0.75f, 0.25f}},
        {.level = 0.16f, .transpose = 12, .vibrato = {5, 0.15f, 0.6f}, .envelope = {0.07f, 2, 0.75f, 0.2f}},
        {.wave = noise, .level = 0.35f, .filter = {Pass::band, 790, 3, {}, 1}, .envelope = {0.02f, 0.5f, 0.3f, 0.15f}}};
}

Instrument siren() {
    return {{.wave = saw,
             .detune = 0.15f,
             .bend = {-5, 0.16f},
             .vibrato = {7, 0.25f, 0.3f},
             .filter = {Pass::low, 3000},
             .envelope = {0.2f, 1, 1, 0.3f}}};
}

}  // namespace art::sound
