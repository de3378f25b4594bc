#include "present/runner/menus/run_report.hpp"

#include "sim/region/events.hpp"

namespace present {
namespace {

/// The event names only the kind, which several shapes may share. A catch clears a boss's shots away, so the one that
/// hit is looked for a tick earlier.
std::optional<RunReport::Hit> hit_by(const runner::Run& before, std::string_view kind) {
    const runner::Hazard* nearest = nullptr;
    const auto gap = [&](const runner::Hazard& hazard) {
        return std::abs(hazard.foot.z) + std::abs(hazard.foot.x - before.player().x()) - hazard.shape->width / 2;
    };
    for (const runner::Hazard& hazard : before.track().hazards) {
        if (hazard.shape->kind == kind && !hazard.spent && (nearest == nullptr || gap(hazard) < gap(*nearest))) {
            nearest = &hazard;
        }
    }
    if (nearest == nullptr) {
        return std::nullopt;
    }
    const runner::HazardDef& shape = *nearest->shape;
    return RunReport::Hit{shape.name, shape.cycle.empty()
                                          ? answer_to(shape, nearest->lanes, before.player().lane())
                                          : answer_to(*beam_phase(shape, before.elapsed() + 1).state, before.tuning())};
}

}  // namespace

RunReport::RunReport(const Services& services, const Playhead& playhead, const saves::Leaderboard& board)
    : playhead_(&playhead), listeners_(services.bus) {
    if (const auto& entries = board.entries(); !entries.empty()) {
        score_to_beat_ = entries.front().score;
    }
    listeners_.on<runner::DamageTaken>(
        [this, &playhead](const auto& damage) { last_hit_ = hit_by(playhead.before, damage.kind); });
    listeners_.on<region::QuestCompleted>([this, &services](const auto& completed) {
        const region::QuestDef* quest = services.story.content->find_quest(completed.quest);
        earned_.insert(quest->reward.items.empty() ? earned_.end() : earned_.begin(), quest);
    });
}

}  // namespace present
