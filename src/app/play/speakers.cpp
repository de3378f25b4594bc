#include "app/play/speakers.hpp"

namespace app {

Speakers::Speakers(std::unique_ptr<audio::Device> device, core::EventBus& bus, const runner::Tuning& tuning)
    : bus_(&bus), tuning_(&tuning), listeners_(bus) {
    listeners_.on<scenes::Route>([this](const scenes::Route& route) { place_ = route.place; });
    take_up(std::move(device));
}

void Speakers::take_up(std::unique_ptr<audio::Device> device) {
    device_ = std::move(device);
    if (device_) {
        soundtrack_ = std::make_unique<scenes::Soundtrack>(*bus_, *tuning_);
        soundtrack_->join_in(place_);
        until_search_.reset();
    }
}

void Speakers::set_hushed(bool hushed) {
    if (std::exchange(hushed_, hushed) != hushed && device_) {
        device_->set_running(!hushed);
    }
}

void Speakers::update(double seconds, const storage::Settings& settings) {
    constexpr double between_searches = 2;
    if (hushed_) {
        return;
    }
    if (device_ && !device_->connected()) {
        soundtrack_.reset();
        device_.reset();
        until_search_ = between_searches;
    }
    if (until_search_ > 0) {
        *until_search_ -= seconds;
    } else if (until_search_) {
        until_search_ = between_searches;
        take_up(audio::Device::speakers());
    }
    if (soundtrack_) {
        soundtrack_->set_volumes(settings);
        soundtrack_->update(static_cast<float>(seconds));
    }
}

}  // namespace app
