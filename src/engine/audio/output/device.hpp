// The sound device: OpenAL's default output, or a loopback into memory. Sources and buffers belong to the current one,
// so only one exists at a time, and it must outlive them.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "engine/audio/synth/signal.hpp"

namespace audio {

class Device {
public:
    enum class Channels : std::uint8_t { mono, stereo };

    /// Null if there is no sound card. It prints nothing either way, and the sound follows the desktop's choice of
    /// output. It may take long, so any thread may call it, once the main thread has.
    static std::unique_ptr<Device> speakers();
    /// Mixes only when `render` is called, and has no limiter, so that an overload shows.
    static std::unique_ptr<Device> loopback(Channels channels = Channels::stereo);

    struct Handles;
    explicit Device(std::unique_ptr<Handles> handles);
    ~Device();

    /// False for good once the output has gone, as when headphones are pulled out.
    bool connected() const;
    /// Stops the mixer, and so all its work, or starts it again.
    void set_running(bool running);

    /// For a loopback device only, of as many channels.
    void render(std::span<Frame> stereo);
    void render(std::span<float> mono);

private:
    std::unique_ptr<Handles> handles_;
};

}  // namespace audio
