#include "present/sound/tape.hpp"

#include <algorithm>
#include <complex>
#include <cstdlib>
#include <numbers>

#include "engine/audio/score/sequencer.hpp"

namespace sound_test {
namespace {

std::size_t frames_in(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * audio::sample_rate));
}

double product(const Tape& one, const Tape& other, float audio::Frame::* side) {
    double sum = 0;
    for (std::size_t index = 0; index < one.frames.size(); ++index) {
        sum += one.frames[index].*side * other.frames.at(index).*side;
    }
    return sum;
}

audio::Instrument soft_sine() {
    return {{.envelope = {0.03f, 1, 1, 0.2f}}};
}

}  // namespace

void Tape::record(audio::Device& loopback, double seconds) {
    const std::size_t count = frames_in(seconds);
    frames.resize(frames.size() + count);
    loopback.render(std::span(frames).last(count));
}

double Tape::seconds() const {
    return static_cast<double>(frames.size()) / audio::sample_rate;
}

Tape Tape::cut(double from, double to) const {
    const auto stretch = std::span(frames).subspan(frames_in(from), frames_in(to) - frames_in(from));
    return {{stretch.begin(), stretch.end()}};
}

float Tape::peak() const {
    float most = 0;
    for (const audio::Frame& frame : frames) {
        most = std::max({most, std::abs(frame.left), std::abs(frame.right)});
    }
    return most;
}

double Tape::offset() const {
    double sum = 0;
    for (const audio::Frame& frame : frames) {
        sum += frame.left + frame.right;
    }
    return sum / 2 / static_cast<double>(frames.size());
}

double Tape::decibels() const {
    const double energy = product(*this, *this, &audio::Frame::left) + product(*this, *this, &audio::Frame::right);
    return 10 * std::log10(energy / 2 / static_cast<double>(frames.size()));
}

double Tape::balance() const {
    return 10 * std::log10(product(*this, *this, &audio::Frame::right) / product(*this, *this, &audio::Frame::left));
}

double Tape::quietest(double length) const {
    double least = 0;
    for (int stretch = 0; (stretch + 1) * length < seconds(); ++stretch) {
        least = std::min(least, cut(stretch * length, (stretch + 1) * length).decibels());
    }
    return least;
}

float Tape::roughness() const {
    float most = 0;
    for (std::size_t index = 2; index < frames.size(); ++index) {
        for (const auto side : {&audio::Frame::left, &audio::Frame::right}) {
            const float bend = frames[index].*side - 2 * frames[index - 1].*side + frames[index - 2].*side;
            most = std::max(most, std::abs(bend));
        }
    }
    return most;
}

double Tape::amplitude_at(double hertz) const {
    const auto count = static_cast<double>(frames.size());
    std::complex<double> sum;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(index);
        const double window = 1 - std::cos(angle / count);
        sum += std::polar(1.0, angle * hertz / audio::sample_rate) * (window * frames[index].left);
    }
    return 2 * std::abs(sum) / count;
}

double Tape::likeness(const Tape& other) const {
    constexpr auto left = &audio::Frame::left;
    return product(*this, other, left) / std::sqrt(product(*this, *this, left) * product(other, other, left));
}

std::unique_ptr<audio::Device> loopback(audio::Device::Channels channels) {
    setenv("ALSOFT_DRIVERS", "null", 1);
    return audio::Device::loopback(channels);
}

Tape perform(const audio::Score& score, double seconds, float tension, int layers) {
    audio::Sequencer sequencer(score);
    sequencer.set_tension(tension);
    sequencer.set_layers(layers);
    Tape tape;
    tape.frames.resize((frames_in(seconds) / audio::grain_size + 1) * audio::grain_size);
    sequencer.render(tape.frames);
    return tape;
}

audio::Score hum(float key) {
    return {.parts = {{.instrument = soft_sine(), .decibels = -6}}, .notes = {{.length = 1000, .key = key}}};
}

audio::Effect hum(const std::string& name, audio::Role role, float seconds, std::string_view note) {
    role.reverb = 0;
    return {name, role, {{soft_sine(), note, seconds}}};
}

}  // namespace sound_test
