#include "present/menus/replay_actions.hpp"

#include "engine/core/input_error.hpp"
#include "present/common/notices.hpp"

namespace present {
namespace {

std::optional<runner::Replay> open_saved(const Services& services, const std::string& id) {
    try {
        return services.state.replays().open(id, services.rulesets);
    } catch (const core::InputError& error) {
        services.bus.publish(Refusal{error.what()});
        return std::nullopt;
    }
}

}  // namespace

void watch_saved(const Services& services, const std::string& id, Place from) {
    if (const std::optional<runner::Replay> replay = open_saved(services, id)) {
        services.go(watch(*replay, from));
    }
}

void race_saved(const Services& services, const std::string& id) {
    if (const std::optional<runner::Replay> replay = open_saved(services, id)) {
        services.go(race(*replay));
    }
}

}  // namespace present
