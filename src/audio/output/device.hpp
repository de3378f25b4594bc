// Where sound goes: OpenAL's default output, or memory. While one exists it is the one that sources and buffers
// belong to, so there is one at a time and it outlives them.
#pragma once

#include <memory>
#include <span>

#include "audio/synth/signal.hpp"

namespace audio {

class Device {
public:
    /// Null if there is no sound card. It prints nothing either way.
    static std::unique_ptr<Device> speakers();
    /// Mixes only when `render` is called, and has no limiter, so that an overload shows.
    static std::unique_ptr<Device> loopback();

    struct Handles;
    explicit Device(std::unique_ptr<Handles> handles);
    ~Device();

    /// False for good once the output has gone, as when headphones are pulled out.
    bool connected() const;
    /// Stops the mixer, and so all its work, or starts it again.
    void set_running(bool running);

    /// For a loopback device only.
    void render(std::span<Frame> frames);

private:
    std::unique_ptr<Handles> handles_;
};

}  // namespace audio
