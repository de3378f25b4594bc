#include "present/common/haptics.hpp"

#include "sim/region/events.hpp"
#include "sim/runner/events.hpp"

namespace present {

Haptics::Haptics(core::EventBus& bus) : listeners_(bus) {
    static constexpr input::Rumble tap{0.3f, 0.08f};
    static constexpr input::Rumble knock{0.75f, 0.22f};
    static constexpr input::Rumble crash{1, 0.6f};
    listeners_.on<input::Rumble>([this](const auto& rumble) { feel(rumble); });
    listeners_.on<runner::DamageTaken>([this](const auto& hit) { feel(hit.hp > 0 ? knock : crash); });
    listeners_.on<runner::DamageBlocked>([this](const auto&) { feel(tap); });
    listeners_.on<runner::ToolCollected>([this](const auto&) { feel(tap); });
    listeners_.on<runner::Pushed>([this](const auto& push) { feel(push.commits > 0 ? tap : input::Rumble{}); });
    listeners_.on<runner::BossDefeated>([this](const auto&) { feel(crash); });
    listeners_.on<region::MonsterHurt>([this](const auto& hurt) { feel(hurt.by_hero ? tap : input::Rumble{}); });
    listeners_.on<region::HeroStruck>([this](const auto& struck) {
        if (struck.touched()) {
            feel(struck.damage > 0 ? knock : tap);
        }
    });
}

void Haptics::feel(input::Rumble rumble) {
    strongest_ = std::ranges::max(strongest_, rumble, {}, &input::Rumble::strength);
}

}  // namespace present
