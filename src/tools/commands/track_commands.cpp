// `corridor track`.
#include <fmt/core.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "data/tracks/open_track.hpp"
#include "data/tracks/track_code.hpp"
#include "data/tracks/track_record.hpp"
#include "sim/referee/tracks/track_judge.hpp"
#include "sim/runner/tracks/track_limits.hpp"
#include "tools/commands/commands.hpp"
#include "tools/load_rules.hpp"

namespace tools {
namespace {

nlohmann::ordered_json encode_fault(const referee::TrackFault& fault, const runner::TrackDef& track) {
    const runner::TrackItem& item = track.items[fault.item];
    return {{"seconds", core::to_seconds(fault.at)},
            {"at", runner::to_beats(item.at)},
            {"kind", core::name_of(item.kind)},
            {"id", item.id},
            {"lane", item.lane},
            {"cause", fault.cause},
            {"fix", fault.fix->words}};
}

nlohmann::ordered_json score_or_null(const std::optional<std::int64_t>& score) {
    return score ? nlohmann::ordered_json(*score) : nlohmann::ordered_json();
}

nlohmann::ordered_json encode_presses(const std::vector<referee::WayPress>& presses) {
    const auto tightest = std::ranges::min_element(presses, {}, &referee::WayPress::window);
    if (tightest == presses.end()) {
        return {{"presses", 0}};
    }
    return {{"presses", presses.size()},
            {"tightest_window", core::to_seconds(tightest->window)},
            {"tightest_at", core::to_seconds(tightest->at)}};
}

}  // namespace

int list_tracks(const RuleOptions& options) {
    const GameRules rules = load_game_rules(options);
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const runner::ListedTrack& listed : rules.tracks) {
        list.push_back({{"id", listed.id},
                        {"name", listed.track.name},
                        {"seconds", listed.track.seconds()},
                        {"set", listed.set},
                        {"idea", listed.idea}});
    }
    std::cout << list.dump() << '\n';
    return exit_done;
}

int check_track(const std::string& track, const RuleOptions& options) {
    const GameRules rules = load_game_rules(options);
    const runner::TrackDef def = load_track(track, rules).track;
    const referee::Judgement judgement =
        referee::judge_track(tracks::rules_of(def, rules.rulesets()), runner::lay_out_track(def));
    const referee::Medals& medals = *judgement.medals;
    nlohmann::ordered_json verdict{{"name", def.name},
                                   {"seconds", def.seconds()},
                                   {"fair", judgement.fair()},
                                   {"faults", nlohmann::ordered_json::array()},
                                   {"medals",
                                    {{"silver", score_or_null(medals.silver)},
                                     {"gold", score_or_null(medals.gold)},
                                     {"author", score_or_null(medals.author)}}},
                                   {"way", encode_presses(judgement.presses)}};
    for (const referee::TrackFault& fault : judgement.faults) {
        verdict["faults"].push_back(encode_fault(fault, def));
        fmt::print(stderr, "corridor: {}: {}\n", runner::bar_and_beat(def.items[fault.item].at), fault.cause);
    }
    std::cout << verdict.dump() << '\n';
    return judgement.fair() ? exit_done : exit_check_failed;
}

int print_track_code(const std::string& track, const RuleOptions& options) {
    std::cout << tracks::track_code(load_track(track, load_game_rules(options)).track) << '\n';
    return exit_done;
}

int export_track(const std::string& track, const RuleOptions& options) {
    std::cout << tracks::track_record(load_track(track, load_game_rules(options)));
    return exit_done;
}

}  // namespace tools
