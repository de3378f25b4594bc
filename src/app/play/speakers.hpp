// The sound device with the soundtrack that plays on it. If the device is lost, it looks for one until it finds one.
// Hears Route, to know which music to come back with. Seconds.
#pragma once

#include "audio/output/device.hpp"
#include "scenes/sound/soundtrack.hpp"

namespace app {

class Speakers {
public:
    /// With no device to begin with, it stays silent.
    Speakers(std::unique_ptr<audio::Device> device, core::EventBus& bus, const runner::Tuning& tuning);

    void update(double seconds, const storage::Settings& settings);
    void set_hushed(bool hushed);

private:
    void take_up(std::unique_ptr<audio::Device> device);

    core::EventBus* bus_;
    const runner::Tuning* tuning_;
    std::unique_ptr<audio::Device> device_;
    std::unique_ptr<scenes::Soundtrack> soundtrack_;  ///< Its sounds live in the device, and go with it.
    std::optional<double> until_search_;
    scenes::Place place_ = scenes::Place::hub;
    bool hushed_ = false;
    scenes::Listeners listeners_;
};

}  // namespace app
