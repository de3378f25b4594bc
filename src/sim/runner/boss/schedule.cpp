#include "sim/runner/boss/schedule.hpp"

namespace runner {

bool Schedule::admits(const Tuning& tuning, const Volley& volley, Ticks now) const {
    const auto fits = [&](const Attack& attack) {
        const Claim claim = claim_of(tuning, attack, now);
        const bool spoils_tool = std::ranges::any_of(tools_, [&](const Claim& tool) { return tool.meets(claim); });
        return !spoils_tool && now + attack.enter >= earliest_contact(tuning, attack);
    };
    return attacks_.room() >= volley.size() && std::ranges::all_of(volley, fits);
}

void Schedule::book(const Tuning& tuning, const Volley& volley, Ticks now) {
    for (const Attack& attack : volley) {
        attacks_.push_back(claim_of(tuning, attack, now));
        const std::optional exit = now + attack.exit;
        last_exit_ = std::max(last_exit_, exit);
        if (attack.impact_mask == all_lanes) {
            last_full_width_exit_ = std::max(last_full_width_exit_, exit);
        }
        if (attack.rollable(tuning)) {
            last_roll_exit_ = std::max(last_roll_exit_, exit);
        }
    }
}

LaneMask Schedule::free_lanes(const Tuning& tuning, const ToolDef& tool, Ticks arrival) const {
    LaneMask free = tools_.room() > 0 ? all_lanes : 0;
    for (const Claim& claim : attacks_) {
        if (claim.meets(claim_of(tuning, tool, all_lanes, arrival))) {
            free &= ~claim.lanes;
        }
    }
    return free;
}

void Schedule::book_tool(const Tuning& tuning, const ToolDef& tool, int lane, Ticks arrival) {
    tools_.push_back(claim_of(tuning, tool, lane_bits(lane), arrival));
}

void Schedule::forget_before(Ticks now) {
    const auto gone_by = [now](const Claim& claim) { return claim.until < now; };
    attacks_.erase_if(gone_by);
    tools_.erase_if(gone_by);
}

void Schedule::hash_into(core::Hasher& hasher) const {
    for (const auto* claims : {&attacks_, &tools_}) {
        hasher.add(claims->size());
        for (const Claim& claim : *claims) {
            hasher.add(claim.lanes, claim.from, claim.until);
        }
    }
    hasher.add(last_exit_.value_or(-1), last_full_width_exit_.value_or(-1), last_roll_exit_.value_or(-1));
}

Schedule::Claim Schedule::claim_of(const Tuning& tuning, const Attack& attack, Ticks now) {
    // Metres of clearance are only a few ticks for a fast shot, so a margin in time applies as well.
    const TickSpan near = attack.shots.front().passing(0, tuning.boss_tool_lane_clearance);
    const bool wall = attack.shape().hint == DodgeHint::lane;
    const Ticks margin = (wall ? tuning.boss_tool_wall_margin : tuning.boss_tool_margin).ticks;
    const Ticks from = std::min(attack.telegraph + near.first, attack.enter - margin);
    const Ticks until = std::max(attack.telegraph + near.last, attack.exit + margin);
    return {attack.impact_mask, now + from, now + until};
}

Schedule::Claim Schedule::claim_of(const Tuning& tuning, const ToolDef& tool, LaneMask lanes, Ticks arrival) {
    // A tool overhead asks for a jump, so it gets the room that any other jump gets. Otherwise it would be bait for a
    // shot that is telegraphed after take-off and arrives as Hoppy comes down.
    const bool overhead = tool.height > tuning.standing_height;
    const Ticks coming_down = std::max(tuning.boss_full_width_spacing.ticks - tuning.boss_tool_margin.ticks, 0);
    return {lanes, arrival, arrival + (overhead ? coming_down : 0)};
}

Ticks Schedule::earliest_contact(const Tuning& tuning, const Attack& attack) const {
    const auto after = [](std::optional<Ticks> exit, Duration spacing) { return exit ? *exit + spacing.ticks : 0; };
    const bool full_width = attack.impact_mask == all_lanes;
    return std::max({
        after(last_exit_, tuning.boss_contact_spacing),
        after(full_width ? last_exit_ : last_full_width_exit_, tuning.boss_full_width_spacing),
        attack.rollable(tuning) ? after(last_roll_exit_, tuning.roll_spacing_seconds) : 0,
    });
}

}  // namespace runner
