#include "data/recording/run_json.hpp"

#include <fmt/core.h>

#include <bit>
#include <nlohmann/json.hpp>

#include "data/saves/formats/save_format.hpp"
#include "sim/runner/event_fields.hpp"

namespace recording {
namespace {

using core::to_seconds;
using runner::Signature;
using OrderedJson = nlohmann::ordered_json;

int lowest_lane(runner::LaneMask mask) {
    return std::countr_zero(static_cast<unsigned>(mask));
}

int gap_in(runner::LaneMask mask) {
    return lowest_lane(runner::all_lanes ^ mask);
}

OrderedJson encode_shot(const runner::Shot& shot, const runner::Tuning& tuning) {
    OrderedJson x_keys = OrderedJson::array({{0.0, shot.from_x}});
    if (shot.to_x != shot.from_x) {
        if (shot.slide_from > 0) {
            x_keys.push_back({shot.slide_from, shot.from_x});
        }
        x_keys.push_back({shot.slide_until, shot.to_x});
    }
    return {
        {"variant", shot.shape->variant},
        {"speed", shot.speed},
        {"from_z", shot.from_z},
        {"lanes", shot.lane_mask_at(0, tuning)},
        {"x_keys", x_keys},
        {"drop_height", shot.drop_height},
        {"land_at", shot.land_at},
        {"twin", shot.twin},
    };
}

OrderedJson signature_fields(const runner::Attack& attack, const runner::Tuning& tuning) {
    // Of a wall's two slabs only one slides.
    const runner::Shot& first = attack.shots.front();
    const runner::Shot& shot = first.to_x != first.from_x ? first : attack.shots.back();
    switch (attack.signature) {
        case Signature::flaky: {
            const runner::LaneMask left = runner::lane_bits(lowest_lane(attack.telegraph_mask));
            return {{"commit_at", to_seconds(attack.commit_at)},
                    {"candidates", {left, attack.telegraph_mask ^ left}},
                    {"swap_seconds", tuning.boss_flaky_swap_seconds.seconds}};
        }
        case Signature::scatter: return {{"split_at", shot.slide_from}, {"split_mask", attack.impact_mask}};
        case Signature::sweep:
            return {{"sweep_from", lowest_lane(attack.mask)},
                    {"sweep_to", lowest_lane(attack.impact_mask)},
                    {"sweep_end", shot.slide_until}};
        case Signature::legacy_wall:
            return {{"gap_from", gap_in(attack.mask)},
                    {"gap_to", gap_in(attack.impact_mask)},
                    {"shift_at", shot.slide_from}};
        case Signature::debris: return {{"drop_height", shot.drop_height}, {"land_at", shot.land_at}};
        default: return OrderedJson::object();
    }
}

/// `enter`, `exit` and `commit_at` are seconds after the telegraph; the other times are seconds after firing.
OrderedJson encode_attack(const runner::Attack& attack, const runner::Tuning& tuning) {
    OrderedJson shots = OrderedJson::array();
    for (const runner::Shot& shot : attack.shots) {
        shots.push_back(encode_shot(shot, tuning));
    }
    OrderedJson fields = {
        {"signature", core::name_of(attack.signature)},
        {"variant", attack.shape().variant},
        {"boss_kind", attack.boss->kind},
        {"telegraph_mask", attack.telegraph_mask},
        {"mask", attack.mask},
        {"impact_mask", attack.impact_mask},
        {"telegraph", to_seconds(attack.telegraph)},
        {"speed", attack.shots.front().speed},
        {"from_z", attack.shots.front().from_z},
        {"shots", shots},
        {"enter", to_seconds(attack.enter)},
        {"exit", to_seconds(attack.exit)},
        {"jumpable", attack.jumpable(tuning)},
        {"rollable", attack.rollable(tuning)},
        {"clear_height", attack.shape().top},
    };
    fields.update(signature_fields(attack, tuning));
    // A volley's last head may have a signature of its own.
    if (attack.signature == Signature::branching || attack.heads > 1) {
        fields.update({{"head", attack.head}, {"heads", attack.heads}, {"delay", to_seconds(attack.delay)}});
    }
    return fields;
}

OrderedJson encode_summary(const runner::Summary& summary) {
    const runner::Tallies& tallies = summary.tallies;
    const bool ship = summary.mode == runner::Mode::ship;
    const char* ending = summary.finished ? "finished" : "time_up";
    const char* uncaught = summary.shipped() ? "shipped" : ending;
    OrderedJson fields = {
        {"mode", summary.mode == runner::Mode::classic ? "runner" : core::name_of(summary.mode)},
        {"outcome", summary.caught ? "caught" : uncaught},
        {"seed", summary.seed},
        {"score", summary.score},
        {"score_exact", summary.score_exact},
        {"duration", summary.duration()},
        {"distance", tallies.distance},
        {"stage_reached", summary.stage_reached},
        {"stages_cleared", tallies.stages_cleared},
        {"hazards_dodged", tallies.hazards_dodged},
        {"hazards_blasted", tallies.hazards_blasted},
        {"power_ups", tallies.power_ups},
        {"hits_taken", tallies.hits_taken},
        {"recoveries", tallies.recoveries},
        {"blocked_hits", tallies.blocked_hits},
        {"max_speed_reached", tallies.max_speed_reached},
        {"best_multiplier", summary.best_multiplier},
        {"chunks_spawned", tallies.chunks_spawned},
        {"bosses_defeated", tallies.bosses_defeated},
        {"bosses_escaped", tallies.bosses_escaped},
        {"tools_used", tallies.tools_used},
        {"boss_damage_dealt", tallies.boss_damage_dealt},
        {"checkpoint_retry", summary.checkpoint_retry},
        {"score_rule_revision", runner::score_rule_revision},
    };
    if (ship) {
        fields.update(
            {{"severity", summary.severity}, {"grade", summary.shipped() ? core::name_of(summary.grade) : ""}});
    }
    if (summary.mode != runner::Mode::classic) {
        fields.update({{"commits_collected", tallies.commits_collected},
                       {"commits_pushed", tallies.commits_pushed},
                       {"commits_lost", tallies.commits_lost},
                       {"whole_trails", tallies.whole_trails},
                       {"near_misses", tallies.near_misses},
                       {"weak_point_hits", tallies.weak_point_hits},
                       {"best_push", tallies.best_push}});
    }
    return fields;
}

OrderedJson encode_result(const RunResult& result) {
    OrderedJson fields = encode_summary(result.summary);
    fields["run_id"] = result.run_id;
    fields["player_name"] = result.player_name;
    fields["submitted_at"] = result.submitted_at;
    fields["rank"] = result.placement.rank;
    fields["qualifies"] = result.qualifies();
    fields["leaderboard_error"] = static_cast<int>(result.placement.status.error);
    return fields;
}

template <class Value>
OrderedJson encode_field(const Value& value, const runner::Tuning& tuning) {
    if constexpr (core::Spelled<Value>) {
        return core::name_of(value);
    } else if constexpr (std::is_same_v<Value, runner::Attack>) {
        return encode_attack(value, tuning);
    } else if constexpr (std::is_same_v<Value, runner::Summary>) {
        return encode_summary(value);
    } else {
        return value;
    }
}

OrderedJson encode_hitboxes(const runner::Run& run) {
    OrderedJson hazards = OrderedJson::array();
    for (const runner::Hazard& hazard : run.track().hazards) {
        if (const std::optional<runner::Box> box = hazard.hitbox(run.elapsed())) {
            hazards.push_back({
                {"id", hazard.id},
                {"kind", hazard.shape->kind},
                {"variant", hazard.shape->variant},
                {"spent", hazard.spent},
                {"min", {box->min.x, box->min.y, box->min.z}},
                {"max", {box->max.x, box->max.y, box->max.z}},
            });
        }
    }
    return hazards;
}

OrderedJson start_line(core::Ticks tick, std::string_view event) {
    return {{"tick", tick}, {"event", event}};
}

}  // namespace

std::string event_line(core::Ticks tick, const runner::Event& event, const runner::Tuning& tuning) {
    OrderedJson line = start_line(tick, runner::event_name(event));
    runner::for_each_field(event, [&](std::string_view name, const auto& value) {
        line[std::string(name)] = encode_field(value, tuning);
    });
    return line.dump();
}

std::string event_line(core::Ticks tick, const LeaderboardSaved& saved) {
    OrderedJson line = start_line(tick, "leaderboard_saved");
    line["entries"] = encode(saved.entries);
    line["rank"] = saved.rank;
    return line.dump();
}

std::string event_line(core::Ticks tick, const RunResult& result) {
    OrderedJson line = start_line(tick, runner::RunFinished::names.front());
    line["result"] = encode_result(result);
    return line.dump();
}

std::string state_line(const runner::Run& run) {
    const runner::Player& player = run.player();
    OrderedJson line = start_line(run.tick(), "state");
    line["phase"] = core::name_of(run.phase());
    line["speed"] = run.pace().speed();
    line["distance"] = run.tallies().distance;
    line["elapsed"] = to_seconds(run.elapsed());
    line["run_clock"] = to_seconds(run.pace().run_clock());
    line["score"] = run.score().points();
    line["hp"] = run.health().hp();
    line["player"] = {{"x", player.x()}, {"y", player.y()}, {"rolling", player.rolling()}};
    if (run.ship()) {
        line["unpushed"] = run.ship()->branch.unpushed();
        line["multiplier"] = run.ship()->branch.multiplier();
    }
    line["hazards"] = encode_hitboxes(run);
    return line.dump();
}

std::string outcome_line(const RunResult& result, const runner::Run& run) {
    OrderedJson line = encode_result(result);
    line["ticks"] = run.tick();
    line["hash"] = fmt::format("{:016x}", run.hash());
    return line.dump();
}

std::string verdict_line(const replays::VerifiedReplay& verified) {
    const runner::Replay& replay = verified.replay;
    OrderedJson line{{"verified", verified.verdict.fault.empty()}, {"claimed_score", replay.claims.score}};
    line.update(encode_summary(verified.verdict.summary));
    line["player_name"] = replay.name;
    line["marks"] = runner::names_of(replay.marks);
    line["day"] = replay.day;
    line["first_stage"] = replay.setup.stage_index;
    line["ticks"] = replay.ticks();
    return line.dump();
}

}  // namespace recording
