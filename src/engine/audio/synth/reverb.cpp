#include "engine/audio/synth/reverb.hpp"

namespace audio {
namespace {

/// Added to every loop, so that a dying tail never reaches the denormal numbers, which are slow.
constexpr float noise_floor = 1e-18f;

/// In grains: primes from 22 to 60 ms, so that no two paths ring together.
constexpr std::array path_lengths{31, 37, 43, 53, 59, 67, 73, 83};

void diffuse(Grain& samples, DelayLine& line) {
    constexpr float feedback = 0.6f;
    const Grain delayed = line.oldest();
    Grain fed;
    for (int index = 0; index < grain_size; ++index) {
        fed[index] = samples[index] + feedback * delayed[index] + noise_floor;
        samples[index] = delayed[index] - feedback * fed[index];
    }
    line.push(fed);
}

}  // namespace

void DelayLine::push(const Grain& grain) {
    grains_[next_] = grain;
    next_ = next_ + 1 == grains_.size() ? 0 : next_ + 1;
}

Echo::Echo(float seconds) : left_(static_cast<int>(std::ceil(seconds / grain_seconds))), right_(left_) {}

void Echo::add(const Grain& send, StereoGrain& mix) {
    constexpr float bounce = 0.55f;
    constexpr float brightness = 0.35f;
    const Grain left = left_.oldest();
    const Grain right = right_.oldest();
    Grain to_left;
    Grain to_right;
    for (int index = 0; index < grain_size; ++index) {
        dulled_ += brightness * (send[index] + bounce * right[index] + noise_floor - dulled_);
        to_left[index] = dulled_;
        to_right[index] = bounce * left[index];
        mix.left[index] += left[index];
        mix.right[index] += right[index];
    }
    left_.push(to_left);
    right_.push(to_right);
}

Reverb::Reverb(float seconds) {
    for (const int length : path_lengths) {
        paths_.push_back({DelayLine(length), gain_of(-60 * static_cast<float>(length) * grain_seconds / seconds)});
    }
}

/// Averaging neighbouring samples makes the treble die first, as it does in air.
Grain Reverb::arrive(Path& path) {
    const Grain& oldest = path.line.oldest();
    const float keep = path.keep / 2;
    Grain before;
    before[0] = path.last;
    std::copy(oldest.begin(), oldest.end() - 1, before.begin() + 1);
    path.last = oldest.back();
    Grain arrived;
    for (int index = 0; index < grain_size; ++index) {
        arrived[index] = keep * (oldest[index] + before[index]);
    }
    return arrived;
}

void Reverb::add(Grain send, StereoGrain& mix) {
    constexpr int count = path_lengths.size();
    constexpr float output = 0.3f;
    for (DelayLine& diffuser : diffusers_) {
        diffuse(send, diffuser);
    }
    // Taking twice the mean from each path is a reflection, which mixes them and loses nothing.
    std::array<Grain, count> arrived;
    for (int path = 0; path < count; ++path) {
        arrived[path] = arrive(paths_[path]);
        Grain& side = path % 2 == 0 ? mix.left : mix.right;
        const float signed_output = path % 4 < 2 ? output : -output;
        for (int index = 0; index < grain_size; ++index) {
            side[index] += signed_output * arrived[path][index];
            send[index] -= arrived[path][index] * (2.0f / count);
        }
    }
    for (int path = 0; path < count; ++path) {
        for (int index = 0; index < grain_size; ++index) {
            arrived[path][index] += send[index];
        }
        paths_[(path + 1) % count].line.push(arrived[path]);
    }
}

}  // namespace audio
