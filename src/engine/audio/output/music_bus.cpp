#include "engine/audio/output/music_bus.hpp"

#include "engine/audio/score/tuning.hpp"
#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"

namespace audio {
namespace {

/// Leaves the effects room above the music.
constexpr float music_headroom = 0.5f;
constexpr float crossfade_seconds = 0.7f;
constexpr float handover_seconds = 0.3f;
/// Half-lives. The music gives way at once to what ducks it, and comes back gently.
constexpr float falling_half_life = 0.0347f;
constexpr float rising_half_life = 0.243f;
constexpr float pitch_half_life = 0.0832f;

}  // namespace

void MusicBus::play(const Score& score, Change change) {
    if (decks_.empty() || decks_.back().score != &score) {
        decks_.emplace_back(score, change);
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

    if (decks_.empty()) {
        return;
    }
    for (Deck& deck : decks_) {
        feed(deck, seconds);
    }
    fade(seconds);
    start_when_ready(decks_.back(), seconds);
}

const Chord* MusicBus::chord() const {
    // A note that is struck just before a change is heard mostly after it.
    constexpr double anticipation = 0.05;
    const Deck* deck = loudest();
    return deck == nullptr ? nullptr : chord_at(*deck->score, deck->heard() + anticipation);
}

/// Makes what the last frame used and a little more, so that an empty queue fills over several frames.
void MusicBus::feed(Deck& deck, float seconds) const {
    const int allowance = 2 + static_cast<int>(seconds * pitch_ * sample_rate / block_frames);
    deck.queued = deck.source.drop_played();
    deck.sequencer.set_tension(tension_);
    deck.sequencer.set_layers(layers_);
    std::array<Frame, block_frames> block;
    for (const int wanted = std::min(deck.queued + allowance, queued_blocks); deck.queued < wanted; ++deck.queued) {
        const Buffer& buffer = deck.ring[deck.blocks_made++ % queued_blocks];
        deck.sequencer.render(block);
        buffer.fill(block);
        deck.source.queue(buffer);
    }
}

const MusicBus::Deck* MusicBus::loudest() const {
    const Deck* found = nullptr;
    for (const Deck& deck : decks_) {
        if (deck.source.playing() && deck.fade > 0 && (found == nullptr || deck.fade >= found->fade)) {
            found = &deck;
        }
    }
    return found;
}

/// Whether this is the frame nearest to a beat of what is playing. With nothing playing, any frame will do.
bool MusicBus::at_a_beat(float seconds) const {
    const Deck* deck = loudest();
    if (deck == nullptr) {
        return true;
    }
    // The place that is heard moves by whole blocks, so it may move a block further than the frame is long.
    const double stride = seconds * pitch_ + double{block_frames} / sample_rate;
    return std::abs(std::remainder(deck->heard(), deck->score->beat)) <= stride / 2;
}

void MusicBus::start_when_ready(Deck& deck, float seconds) {
    if (deck.queued < queued_blocks / 2 || deck.source.playing()) {
        return;
    }
    if (!deck.begun && deck.change == Change::on_beat) {
        if (!at_a_beat(seconds)) {
            return;
        }
        // A score starts from silence, so this cannot click.
        deck.fade = 1;
        deck.source.set_gain(gain_of_deck(deck));
    }
    deck.begun = true;
    deck.source.play();
}

void MusicBus::fade(float seconds) {
    // A slow frame does not hurry a fade, and a deck goes only when the mixer has had time to slide it to silence.
    const float step = std::min(seconds, 0.05f);
    constexpr float gone = -0.4f;
    const Deck& next = decks_.back();
    const bool on_beat = next.change == Change::on_beat;
    for (Deck& deck : decks_) {
        if (&deck == &next) {
            deck.fade = deck.source.playing() ? std::min(deck.fade + step / crossfade_seconds, 1.0f) : 0;
        } else if (!on_beat || next.begun) {
            deck.fade -= step / (on_beat ? handover_seconds : crossfade_seconds);
        }
        deck.source.set_gain(gain_of_deck(deck));
        deck.source.set_pitch(pitch_);
    }
    decks_.remove_if([](const Deck& deck) { return deck.fade < gone; });
}

float MusicBus::gain_of_deck(const Deck& deck) const {
    const float equal_power = std::sqrt(core::smoothstep(deck.fade));
    return music_headroom * volume_ * gain_of(decibels_) * equal_power;
}

}  // namespace audio
