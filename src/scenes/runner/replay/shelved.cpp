#include "scenes/runner/replay/shelved.hpp"

#include "core/input_error.hpp"
#include "scenes/notices.hpp"

namespace scenes {
namespace {

std::optional<runner::Replay> open_shelved(const Services& services, const std::string& id) {
    try {
        return services.state->replays().open(id, *services.rules);
    } catch (const core::InputError& error) {
        services.bus->publish(Refusal{error.what()});
        return std::nullopt;
    }
}

}  // namespace

void watch_shelved(const Services& services, const std::string& id, Place from) {
    if (const std::optional<runner::Replay> replay = open_shelved(services, id)) {
        services.go(watch(*replay, from));
    }
}

void race_shelved(const Services& services, const std::string& id) {
    if (const std::optional<runner::Replay> replay = open_shelved(services, id)) {
        services.go(race(*replay));
    }
}

}  // namespace scenes
