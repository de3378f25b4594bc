#include "engine/audio/output/music_bus.hpp"

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"

namespace audio {
namespace {

/// Leaves the effects room above the music.
constexpr float music_headroom = 0.5f;
constexpr float crossfade_seconds = 0.7f;
/// Half-lives. The music gives way at once to what ducks it, and comes back gently.
constexpr float falling_half_life = 0.0347f;
constexpr float rising_half_life = 0.243f;
constexpr float pitch_half_life = 0.0832f;

}  // namespace

void MusicBus::play(const Score& score) {
    if (decks_.empty() || decks_.back().score != &score) {
        decks_.emplace_back(score);
    }
}

void MusicBus::duck(float decibels, float seconds) {
    if (decibels > 0) {
        duck_ = std::max(duck_, decibels);
        duck_left_ = std::max(duck_left_, seconds);
    }
}

void MusicBus::update(float seconds) {
    const float wanted = level_ - duck_;
    decibels_ = core::damp(decibels_, wanted, wanted < decibels_ ? falling_half_life : rising_half_life, seconds);
    pitch_ = core::damp(pitch_, wanted_pitch_, pitch_half_life, seconds);
    duck_left_ = std::max(duck_left_ - seconds, 0.0f);
    duck_ = duck_left_ > 0 ? duck_ : 0;

    // A slow frame does not hurry a fade, and a deck goes only when the mixer has had time to slide it to silence.
    const float fade_step = std::min(seconds, 0.05f) / crossfade_seconds;
    constexpr float gone = -0.2f;
    for (Deck& deck : decks_) {
        if (&deck != &decks_.back()) {
            deck.fade -= fade_step;
        } else {
            deck.fade = deck.source.playing() ? std::min(deck.fade + fade_step, 1.0f) : 0;
        }
        const float equal_power = std::sqrt(core::smoothstep(deck.fade));
        deck.source.set_gain(music_headroom * volume_ * gain_of(decibels_) * equal_power);
        deck.source.set_pitch(pitch_);
        feed(deck, seconds);
    }
    decks_.remove_if([](const Deck& deck) { return deck.fade < gone; });
}

/// Makes what the last frame used and a little more, so that an empty queue fills over several frames.
void MusicBus::feed(Deck& deck, float seconds) const {
    const int allowance = 2 + static_cast<int>(seconds * pitch_ * sample_rate / block_frames);
    int queued = deck.source.drop_played();
    deck.sequencer.set_tension(tension_);
    std::array<Frame, block_frames> block;
    for (const int wanted = std::min(queued + allowance, queued_blocks); queued < wanted; ++queued) {
        deck.sequencer.render(block);
        deck.ring[deck.next_block].fill(block);
        deck.source.queue(deck.ring[deck.next_block]);
        deck.next_block = (deck.next_block + 1) % queued_blocks;
    }
    if (queued >= queued_blocks / 2 && !deck.source.playing()) {
        deck.source.play();
    }
}

}  // namespace audio
