#include "scenes/haptics.hpp"

#include "region/events.hpp"
#include "runner/events.hpp"

namespace scenes {

Haptics::Haptics(core::EventBus& bus) : listeners_(bus) {
    static constexpr platform::Rumble tap{0.3f, 0.08f};
    static constexpr platform::Rumble knock{0.75f, 0.22f};
    static constexpr platform::Rumble crash{1, 0.6f};
    listeners_.on<platform::Rumble>([this](const auto& rumble) { feel(rumble); });
    listeners_.on<runner::DamageTaken>([this](const auto& hit) { feel(hit.hp > 0 ? knock : crash); });
    listeners_.on<runner::DamageBlocked>([this](const auto&) { feel(tap); });
    listeners_.on<runner::ToolCollected>([this](const auto&) { feel(tap); });
    listeners_.on<runner::BossDefeated>([this](const auto&) { feel(crash); });
    listeners_.on<region::MonsterHurt>([this](const auto& hurt) { feel(hurt.by_hero ? tap : platform::Rumble{}); });
    listeners_.on<region::HeroStruck>([this](const auto& struck) {
        if (struck.defence != region::Defence::dodged) {
            feel(struck.damage > 0 ? knock : tap);
        }
    });
}

void Haptics::feel(platform::Rumble rumble) {
    strongest_ = std::ranges::max(strongest_, rumble, {}, &platform::Rumble::strength);
}

}  // namespace scenes
