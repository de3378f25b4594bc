#include "data/replays/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "data/replays/calendar.hpp"
#include "data/replays/player_name.hpp"
#include "data/tracks/input_code.hpp"
#include "data/tracks/open_track.hpp"
#include "data/tracks/track_code.hpp"
#include "engine/json/field.hpp"
#include "sim/runner/replay/fingerprint.hpp"

namespace replays {
namespace {

constexpr std::string_view replay_format = "corridor-replay";
constexpr std::size_t short_hash_digits = 8;

std::string in_hex(std::uint64_t value) {
    return fmt::format("{:016x}", value);
}

nlohmann::ordered_json encode_leg(const runner::Leg& leg) {
    return {{"checkpoint", leg.checkpoint},
            {"ticks", leg.ticks},
            {"inputs", tracks::encode_inputs(leg.inputs)},
            {"hashes", fmt::format("{:08x}", fmt::join(leg.hashes, ""))}};
}

nlohmann::ordered_json encode_unsigned(const runner::Replay& replay) {
    nlohmann::ordered_json document{{"format", replay_format},
                                    {"version", replay_version},
                                    {"ruleset", replay.claims.ruleset.name},
                                    {"rules", replay.claims.ruleset.version},
                                    {"content", in_hex(replay.claims.content)},
                                    {"tuning", in_hex(replay.claims.tuning)},
                                    {"name", replay.name},
                                    {"recorded_at", replay.recorded_at},
                                    {"day", replay.day},
                                    {"marks", runner::names_of(replay.marks)},
                                    {"seed", replay.setup.seed},
                                    {"intro", core::name_of(replay.setup.intro)},
                                    {"stage", replay.setup.stage_index},
                                    {"at_boss", replay.setup.at_boss},
                                    {"score", replay.claims.score},
                                    {"hash", in_hex(replay.claims.hash)}};
    if (const runner::RouteSetup& route = replay.setup.route; replay.claims.ruleset.mode() == runner::Mode::ship) {
        document.update({{"severity", route.severity}, {"set_piece", route.set_piece}, {"boss", route.boss}});
    }
    if (const runner::TrackSetup& track = replay.setup.track; track.layout) {
        document.update(
            {{"track", tracks::track_code(track.layout->def())}, {"from", track.from}, {"lane", track.lane}});
    }
    if (!replay.claims.packs.empty()) {
        document["packs"] = replay.claims.packs;
    }
    for (const runner::Leg& leg : replay.legs) {
        document["legs"].push_back(encode_leg(leg));
    }
    return document;
}

/// A pack is named after its file, whose name need not be UTF-8.
std::string one_line(const nlohmann::ordered_json& value) {
    return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

/// Of the values and not of their layout, so that an editor which only tidies the file does no harm.
std::uint64_t digest_of(const runner::Replay& replay) {
    nlohmann::ordered_json document = encode_unsigned(replay);
    // A file that names no ruleset means this one, so naming it changes no value.
    if (replay.claims.ruleset.name == runner::RulesetId().name) {
        document.erase("ruleset");
    }
    core::Hasher hasher;
    hasher.add(one_line(document));
    return hasher.digest();
}

[[noreturn]] void refuse(const std::string& name, std::string_view cause) {
    throw core::InputError(fmt::format("{}: {}", name, cause));
}

/// Its first fault refuses the file.
json::Field top_of(const std::string& name, const json::Json& document) {
    return {document, [&name](const json::Fault& fault) {
                if (fault.kind == json::Fault::Kind::other) {
                    refuse(name, fault.detail);
                }
                const std::string allowed = fault.kind == json::Fault::Kind::missing ? "present" : fault.detail;
                refuse(name, fmt::format("damaged: \"{}\" must be {}", fault.where.substr(1), allowed));
            }};
}

/// `digits` are all or some of those in the field.
std::uint64_t from_hex(const json::Field& field, std::string_view digits) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    if (error != std::errc() || end != digits.data() + digits.size()) {
        field.reject("hexadecimal digits");
    }
    return value;
}

std::uint64_t from_hex(const json::Field& field) {
    return from_hex(field, field.text());
}

template <class Whole>
Whole natural(const json::Field& field, Whole least = 0, Whole most = std::numeric_limits<Whole>::max()) {
    return field.value_or(least, least, most);
}

runner::Leg decode_leg(const json::Field& field, core::Ticks earlier_ticks) {
    runner::Leg leg{.checkpoint = natural<int>(field.require("checkpoint"))};
    if (std::cmp_greater(natural<std::uint64_t>(field.require("ticks")), max_replay_ticks - earlier_ticks)) {
        field.complain(fmt::format("longer than the limit of {} hours of play", max_replay_hours));
    }
    leg.ticks = field["ticks"].whole();
    auto inputs = tracks::decode_inputs(field.require("inputs").text(), leg.ticks);
    if (!inputs) {
        field["inputs"].reject("presses that fall within the run");
    }
    leg.inputs = std::move(*inputs);

    const json::Field hashes = field.require("hashes");
    const std::string digits = hashes.text();
    if (digits.size() != short_hash_digits * (leg.ticks / runner::hash_interval)) {
        hashes.reject("8 digits for each 10 seconds");
    }
    for (std::size_t first = 0; first < digits.size(); first += short_hash_digits) {
        leg.hashes.push_back(static_cast<std::uint32_t>(from_hex(hashes, digits.substr(first, short_hash_digits))));
    }
    return leg;
}

runner::Claims decode_claims(const json::Field& top) {
    runner::Claims claims{.ruleset = {.version = natural(top.require("rules"), 1)},
                          .content = from_hex(top.require("content")),
                          .tuning = from_hex(top.require("tuning")),
                          .score = natural<std::int64_t>(top.require("score")),
                          .hash = from_hex(top.require("hash"))};
    top["ruleset"].read(claims.ruleset.name);
    std::ranges::transform(top["packs"].items(), std::back_inserter(claims.packs), &json::Field::text);
    return claims;
}

runner::TrackSetup decode_track_setup(const json::Field& top) {
    const std::string code = top.require("track").text();
    runner::TrackSetup setup;
    try {
        setup.layout = runner::lay_out_track(tracks::decode_track(code));
    } catch (const core::InputError& error) {
        top.complain(fmt::format("damaged: {}", error.what()));
    }
    setup.from = natural(top.require("from"), 0, setup.layout->length() - 1);
    setup.lane = natural(top.require("lane"), 0, runner::lane_count - 1);
    return setup;
}

/// A run on a track ignores these, so playing it again would not show one of them to be untrue.
void check_opening_of_track(const json::Field& top, const runner::Replay& replay) {
    const runner::Replay usual = opening(replay.setup.track);
    const runner::RunSetup& setup = replay.setup;
    if (setup.seed != usual.setup.seed || setup.intro != usual.setup.intro || setup.stage_index != 1 || setup.at_boss ||
        !replay.day.empty()) {
        top.complain("damaged: a run on a track has no seed, intro, stage or day of its own");
    }
    if (usual.marks.has(runner::Mark::practice) && !replay.marks.has(runner::Mark::practice)) {
        top["marks"].reject("those of practice, since it does not open on the start line");
    }
}

runner::Replay decode_replay(const json::Field& top) {
    if (!top.is_object() || top["format"].dump() != fmt::format("\"{}\"", replay_format)) {
        top.complain("not a replay");
    }
    if (const int version = natural<int>(top.require("version")); version != replay_version) {
        top.complain(fmt::format("a replay of version {}, and this game reads version {}", version, replay_version));
    }
    runner::Replay replay;
    replay.setup = {.seed = natural<std::uint64_t>(top.require("seed")),
                    .intro = top.require("intro").value_or(runner::IntroMode::none),
                    .stage_index = natural(top.require("stage"), 1, runner::max_start_stage),
                    .at_boss = top.require("at_boss").flag()};
    replay.day = top.require("day").text();
    replay.claims = decode_claims(top);
    if (replay.claims.ruleset.mode() == runner::Mode::ship) {
        replay.setup.route = {natural(top.require("severity"), 1, runner::max_severity),
                              natural(top.require("set_piece"), -1), natural(top.require("boss"), -1)};
    } else if (replay.claims.ruleset.mode() == runner::Mode::track) {
        replay.setup.track = decode_track_setup(top);
    }
    replay.name = sanitise_name(top.require("name").text());
    replay.recorded_at = natural<std::int64_t>(top.require("recorded_at"), 0, last_unix_time);
    if (!replay.day.empty() && daily_seed(replay.day) != replay.setup.seed) {
        top["day"].reject("the date of the seed");
    }
    for (const json::Field& mark : top.require("marks").items()) {
        replay.marks.add(mark.value_or(runner::Mark{}));
    }
    if (replay.setup.track.layout) {
        check_opening_of_track(top, replay);
    }
    replay.legs.clear();
    for (const json::Field& leg : top.require("legs").items()) {
        replay.legs.push_back(decode_leg(leg, replay.ticks()));
    }
    if (replay.legs.empty()) {
        top["legs"].reject("a list of at least one");
    }
    return replay;
}

json::Json parse_replay(const core::NamedText& file) {
    try {
        return json::parse_json(file.text, file.name);
    } catch (const json::NotJson& error) {
        const std::string_view after_name = std::string_view(error.what()).substr(file.name.size());
        throw core::InputError(fmt::format("{}: cut short, damaged, or not a replay{}", file.name, after_name));
    }
}

/// Whether it has a member that the checksum knows nothing of.
bool has_other_members(const json::Field& top, const runner::Replay& replay) {
    const nlohmann::ordered_json known = encode_unsigned(replay);
    const auto is_other = [&](const auto& member) { return member.first != "digest" && !known.contains(member.first); };
    return std::ranges::any_of(top.entries(), is_other);
}

std::string missing_packs(const std::vector<std::string>& packs) {
    constexpr std::size_t longest_file_name = 255;
    constexpr std::size_t most_shown = 16;
    std::vector<std::string> names(std::min(packs.size(), most_shown));
    for (std::size_t index = 0; index < names.size(); ++index) {
        names[index] = one_line(packs[index].substr(0, longest_file_name));
    }
    return fmt::format("recorded with other content; it needs --content with the pack{} {}, unchanged, and no other",
                       packs.size() == 1 ? "" : "s", fmt::join(names, ", "));
}

/// Why none of the rulesets is the one claimed.
std::string missing_rules(const runner::Claims& claims, const runner::Rulesets& rulesets) {
    const runner::RulesetId& latest = rulesets.current(claims.ruleset.mode()).ruleset;
    if (claims.ruleset.name != latest.name || claims.ruleset.version > latest.version) {
        return fmt::format("played under version {} of the rules {}, and this game has {}", claims.ruleset.version,
                           json::shown(claims.ruleset.name), label_of(latest));
    }
    const runner::Rulebook* named = rulesets.named(claims.ruleset);
    if (named != nullptr && claims.content == fingerprint(named->catalog)) {
        return "recorded with other tuning; it needs the same --config as then, or none if it had none";
    }
    if (!claims.packs.empty()) {
        return missing_packs(claims.packs);
    }
    return fmt::format(
        "recorded with other content; it needs the records of {} unchanged, and the same --content as then, or none "
        "if it had none",
        label_of(claims.ruleset));
}

}  // namespace

std::string replay_text(const runner::Replay& replay) {
    nlohmann::ordered_json document = encode_unsigned(replay);
    document["digest"] = in_hex(digest_of(replay));
    return one_line(document) + '\n';
}

runner::Replay read_replay(const core::NamedText& file) {
    return decode_replay(top_of(file.name, parse_replay(file)));
}

VerifiedReplay verify_replay(const core::NamedText& file, const runner::Rulesets& rulesets) {
    const json::Json document = parse_replay(file);
    const json::Field top = top_of(file.name, document);
    VerifiedReplay verified{decode_replay(top)};
    const runner::Rulebook* rules = rulesets.find(verified.replay.claims);
    if (rules == nullptr) {
        refuse(file.name, missing_rules(verified.replay.claims, rulesets));
    }
    if (const runner::SharedTrack& track = verified.replay.setup.track.layout) {
        // It is watched and raced under the version that its track names, so it must hold under that one.
        rules = &tracks::rules_of(track->def(), rulesets);
    }
    verified.verdict = runner::verify(*rules, verified.replay);
    if (verified.verdict.fault.empty() &&
        (from_hex(top.require("digest")) != digest_of(verified.replay) || has_other_members(top, verified.replay))) {
        verified.verdict.fault = "it has been edited since it was recorded";
    }
    return verified;
}

runner::Replay load_replay(const core::NamedText& file, const runner::Rulesets& rulesets) {
    VerifiedReplay verified = verify_replay(file, rulesets);
    if (!verified.verdict.fault.empty()) {
        refuse(file.name, verified.verdict.fault);
    }
    return std::move(verified.replay);
}

}  // namespace replays
