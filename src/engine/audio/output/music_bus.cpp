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

/// A slow frame does not hurry a fade, and a deck goes only when the mixer has had time to slide it to silence.
constexpr float longest_fade_step = 0.05f;
constexpr float faded_away = -0.4f;

/// A quarter of a second, made at once for a score that cannot wait for its queue to fill.
constexpr int opening_blocks = 12;

}  // namespace

void MusicBus::play(const Score& score, Change change) {
    timed_.reset();
    if (!decks_.empty()) {
        decks_.back().keeper.reset();
    }
    if (decks_.empty() || decks_.back().score != &score || decks_.back().speed != 1) {
        decks_.emplace_back(score, change);
    }
}

void MusicBus::keep_time(const Score& score, const Timeline& timeline) {
    timed_ = {&score, timeline};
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

    fade_dropped(seconds);
    if (timed_) {
        update_timed(*timed_, seconds);
        return;
    }
    if (decks_.empty()) {
        return;
    }
    for (Deck& deck : decks_) {
        feed(deck, seconds);
    }
    fade(seconds);
    start_when_ready(decks_.back(), seconds);
}

void MusicBus::update_timed(const Timed& timed, float seconds) {
    const bool moving = timed.timeline.speed > 0;
    if (moving && !decks_.empty() && decks_.back().keeper && decks_.back().score == timed.score) {
        Deck& deck = decks_.back();
        feed(deck, seconds);
        if (const std::optional<double> heard = deck.source.heard()) {
            deck.keeper->compare(deck.position(*heard), timed.timeline, seconds);
        }
        if (deck.source.playing() && !deck.keeper->lost()) {
            deck.source.set_gain(gain_of_deck(deck));
            deck.source.set_pitch(deck.keeper->pitch());
            return;
        }
    }
    for (Deck& deck : decks_) {
        deck.fade = 0;
        deck.source.set_gain(0);
    }
    dropped_.splice(dropped_.end(), decks_);
    if (moving) {
        take_up(timed);
    }
}

void MusicBus::take_up(const Timed& timed) {
    const Timeline& timeline = timed.timeline;
    Deck& deck = decks_.emplace_back(*timed.score, Change::on_beat);
    // What is played now leaves the speakers later, by when the timeline has moved on.
    const double position = timeline.position - timeline.speed * deck.source.heard().value_or(0);
    // The first beat is heard whole if it can be.
    deck.from = position < timeline.speed * TimeKeeper::tolerance / 2 ? 0 : position;
    deck.speed = timeline.speed;
    deck.sequencer = Sequencer(*timed.score, {deck.from, deck.speed, tension_, layers_});
    deck.keeper.emplace(deck.speed);
    deck.fade = 1;
    deck.begun = true;
    // Neither slides from what the last piece left.
    decibels_ = level_ - duck_;
    pitch_ = 1;
    add_blocks(deck, opening_blocks);
    deck.source.set_gain(gain_of_deck(deck));
    deck.source.play_on_time();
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
    add_blocks(deck, allowance);
}

/// No more than the queue has room for.
void MusicBus::add_blocks(Deck& deck, int count) const {
    deck.sequencer.set_tension(tension_);
    deck.sequencer.set_layers(layers_);
    std::array<Frame, block_frames> block;
    for (const int wanted = std::min(deck.queued + count, queued_blocks); deck.queued < wanted; ++deck.queued) {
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
    const float step = std::min(seconds, longest_fade_step);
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
    decks_.remove_if([](const Deck& deck) { return deck.fade < faded_away; });
}

void MusicBus::fade_dropped(float seconds) {
    for (Deck& deck : dropped_) {
        deck.fade -= std::min(seconds, longest_fade_step) / handover_seconds;
    }
    dropped_.remove_if([](const Deck& deck) { return deck.fade < faded_away; });
}

float MusicBus::gain_of_deck(const Deck& deck) const {
    const float equal_power = std::sqrt(core::smoothstep(deck.fade));
    return music_headroom * volume_ * gain_of(decibels_) * equal_power;
}

}  // namespace audio
