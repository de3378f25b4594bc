// Finds the looks of the Corridor's records for the views, which choose by nothing else.
#pragma once

#include "present/art/icons.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace present {

/// Of the first record whose `member` is `key`, which is how events name them. With none, it is plain white.
template <class Record, class Member, class Key>
const runner::Look& look_of(const std::vector<Record>& records, Member Record::* member, const Key& key) {
    static const runner::Look plain{.color = 0xffffff};
    const auto found = std::ranges::find(records, key, member);
    return found == records.end() ? plain : found->look;
}

inline const runner::Look& power_up_look(const runner::Catalog& catalog, runner::PowerUp kind) {
    return look_of(catalog.power_ups, &runner::PowerUpDef::kind, kind);
}

inline const runner::Look& tool_look(const runner::Catalog& catalog, std::string_view kind) {
    return look_of(catalog.tools, &runner::ToolDef::kind, kind);
}

inline gfx::Color color_of(const runner::Look& look) {
    return gfx::rgb(look.color);
}

inline art::Emblem emblem_of(const runner::Look& look) {
    return {art::icon_named(look.model), color_of(look)};
}

}  // namespace present
