#include "data/tracks/track_record.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "data/tracks/input_code.hpp"
#include "data/tracks/names.hpp"
#include "engine/json/field.hpp"
#include "engine/unicode/plain_line.hpp"
#include "sim/runner/tracks/track_limits.hpp"

namespace tracks {
namespace {

using json::Field;

constexpr std::string_view record_type = "track";
constexpr std::size_t max_idea_length = 200;
constexpr std::size_t max_id_length = 40;

/// To three places, which tells every pulse from the next.
std::string in_beats(runner::Pulses pulses) {
    return fmt::format("{}", std::round(1000 * runner::to_beats(pulses)) / 1000);
}

std::string in_quotes(std::string_view text) {
    return json::Json(text).dump(-1, ' ', false, json::Json::error_handler_t::replace);
}

std::string item_line(const runner::TrackItem& item) {
    const runner::ItemFields uses = item_fields(item.kind);
    std::string line = fmt::format(R"(    {{"at": {}, "kind": "{}")", in_beats(item.at), core::name_of(item.kind));
    const auto add = [&](bool needed, std::string_view key, const auto& value) {
        line += needed ? fmt::format(R"(, "{}": {})", key, value) : "";
    };
    add(!item.id.empty(), "id", in_quotes(item.id));
    add(uses.lane, "lane", item.lane);
    add(item.lanes > 1, "lanes", item.lanes);
    add(item.level != runner::middle_level, "level", item.level);
    add(item.length > 0, "beats", in_beats(item.length));
    add(item.from_height != item.height, "from_height", item.from_height / 10.0);
    add(item.kind == runner::ItemKind::deck, "height", item.height / 10.0);
    add(item.speed > 0, "speed", item.speed);
    std::vector<std::string> presses;
    presses.reserve(item.presses.size());
    for (const runner::TrailPress& press : item.presses) {
        presses.push_back(
            fmt::format(R"({{"after": {}, "press": "{}"}})", in_beats(press.after), core::name_of(press.button)));
    }
    add(!presses.empty(), "presses", fmt::format("[{}]", fmt::join(presses, ", ")));
    return line + '}';
}

runner::Pulses read_beats(const Field& field) {
    return static_cast<runner::Pulses>(
        std::lround(runner::pulses_a_beat * field.value_or(0.0, 0.0, runner::to_beats(runner::max_track_pulses))));
}

int read_tenths(const Field& field, int otherwise) {
    constexpr double slack = 1e-9;
    const double tenths = 10 * field.value_or(otherwise / 10.0, 0.0, runner::max_deck_height / 10.0);
    if (std::abs(tenths - std::round(tenths)) > slack) {
        field.reject("in whole tenths of a metre");
    }
    return static_cast<int>(std::lround(tenths));
}

void read_deck(const Field& field, runner::TrackItem& deck) {
    field["lanes"].read(deck.lanes, 1, runner::lane_count);
    deck.height = read_tenths(field.require("height"), 0);
    deck.from_height = read_tenths(field["from_height"], deck.height);
    field["speed"].read(deck.speed, 0, runner::max_deck_speed);
}

runner::TrackItem read_item(const Field& field) {
    runner::TrackItem item{.at = read_beats(field.require("at"))};
    if (!field.require("kind").read(item.kind)) {
        return item;
    }
    const runner::ItemFields uses = item_fields(item.kind);
    const bool deck = item.kind == runner::ItemKind::deck;
    if (uses.id) {
        item.id = (deck ? field["id"] : field.require("id")).text();
    }
    if (uses.lane) {
        field.require("lane").read(item.lane, 0, runner::lane_count - 1);
    }
    if (uses.level) {
        field["level"].read(item.level, 0, runner::level_count - 1);
    }
    if (uses.length) {
        item.length = read_beats(item.kind == runner::ItemKind::hazard ? field["beats"] : field.require("beats"));
    }
    if (deck) {
        read_deck(field, item);
    }
    for (const Field& press : item.kind == runner::ItemKind::trail ? field["presses"].items() : std::vector<Field>()) {
        item.presses.push_back({read_beats(press.require("after")), press.require("press").value_or(runner::Button{})});
        press.report_unknown_keys();
    }
    field.report_unknown_keys();
    return item;
}

std::vector<runner::TimedInput> read_author_run(const Field& field) {
    auto presses = decode_inputs(field.text(), runner::max_track_seconds * core::ticks_per_second);
    if (!presses) {
        field.reject("presses as the game wrote them, or left out");
        return {};
    }
    return *presses;
}

runner::TrackDef read_track(const Field& top, std::size_t item_count) {
    runner::TrackDef track{.name = plain_title(top.require("name").text()),
                           .author = plain_author(top["author"].text()),
                           .rules = top["rules"].value_or(1, 1, 1'000'000),
                           .place = top.require("place").text(),
                           .music = top.require("music").value_or(runner::Music{}),
                           .length = read_beats(top.require("beats")),
                           .author_run = read_author_run(top["author_run"])};
    top.require("speed").read(track.speed, runner::least_track_speed, runner::max_track_speed);
    const Field items = top.require("items");
    if (item_count > runner::max_track_parts) {
        items.complain(fmt::format("has {} items; the limit is {}", item_count, runner::max_track_parts));
    } else {
        std::ranges::transform(items.items(), std::back_inserter(track.items), read_item);
    }
    tidy(track);
    return track;
}

std::string worded(const json::Fault& fault) {
    switch (fault.kind) {
        case json::Fault::Kind::missing: return "missing";
        case json::Fault::Kind::wrong: return fmt::format("found {}; must be {}", fault.found, fault.detail);
        case json::Fault::Kind::unknown_key:
            return "not a member that this has" +
                   (fault.detail.empty() ? "" : fmt::format(R"( (did you mean "{}"?))", fault.detail));
        case json::Fault::Kind::other: break;
    }
    return fault.detail;
}

}  // namespace

std::string track_record(const runner::ListedTrack& listed) {
    const runner::TrackDef& track = listed.track;
    std::string text = "{\n";
    const auto add = [&](bool needed, std::string_view key, const auto& value) {
        text += needed ? fmt::format("  \"{}\": {},\n", key, value) : "";
    };
    add(true, "type", in_quotes(record_type));
    add(true, "id", in_quotes(listed.id.empty() ? id_from_title(track.name) : listed.id));
    add(true, "name", in_quotes(track.name));
    add(!track.author.empty(), "author", in_quotes(track.author));
    add(!listed.idea.empty(), "idea", in_quotes(listed.idea));
    add(!listed.set.empty(), "set", in_quotes(listed.set));
    add(listed.order != 0, "order", listed.order);
    add(true, "rules", track.rules);
    add(true, "place", in_quotes(track.place));
    add(true, "music", in_quotes(core::name_of(track.music)));
    add(true, "speed", track.speed);
    add(true, "beats", in_beats(track.length));
    add(!track.author_run.empty(), "author_run", in_quotes(encode_inputs(track.author_run)));
    std::vector<std::string> lines(track.items.size());
    std::ranges::transform(track.items, lines.begin(), item_line);
    return text + (lines.empty() ? "  \"items\": []\n}\n"
                                 : fmt::format("  \"items\": [\n{}\n  ]\n}}\n", fmt::join(lines, ",\n")));
}

runner::ListedTrack read_record(const json::Json& document, const FaultListener& report) {
    if (!document.is_object() || document.value("type", json::Json()) != record_type) {
        report("", R"(not a track, which is an object whose "type" is "track")");
        return {};
    }
    bool sound = true;
    const Field top(document, [&](const json::Fault& fault) {
        sound = false;
        report(fault.where, worded(fault));
    });
    top["type"].text();
    top["$schema"].text();
    const bool has_list = document.contains("items") && document["items"].is_array();
    const runner::ListedTrack listed{.id = top["id"].text(),
                                     .idea = unicode::plain_line(top["idea"].text(), max_idea_length),
                                     .set = unicode::plain_line(top["set"].text(), max_title_length),
                                     .order = top["order"].whole(),
                                     .track = read_track(top, has_list ? document["items"].size() : 0)};
    if (listed.id.size() > max_id_length ||
        listed.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        top["id"].reject(fmt::format("a name of up to {} of a-z, 0-9 and _", max_id_length));
    }
    top.report_unknown_keys();
    if (const std::string limit = sound ? broken_limit(listed.track) : ""; !limit.empty()) {
        report("", limit);
    }
    return listed;
}

runner::ListedTrack read_record(const core::NamedText& file) {
    constexpr std::size_t most_shown = 10;
    core::require_within_limit(file.name, file.text.size(), max_record_mebibytes);
    std::vector<std::string> lines;
    runner::ListedTrack listed =
        read_record(json::parse_json(file.text, file.name), [&](const std::string& where, const std::string& cause) {
            if (lines.size() < most_shown) {
                lines.push_back(fmt::format("{}: {}{}{}", file.name, where, where.empty() ? "" : ": ", cause));
            }
        });
    if (!lines.empty()) {
        throw core::InputError(fmt::format("{}", fmt::join(lines, "\n")));
    }
    return listed;
}

bool is_record(std::string_view text) {
    if (text.size() > max_record_mebibytes * core::mebibyte ||
        text.find(in_quotes(record_type)) == std::string_view::npos) {
        return false;
    }
    try {
        const json::Json document = json::parse_json(text, "");
        return document.is_object() && document.value("type", json::Json()) == record_type;
    } catch (const core::InputError&) {
        return false;
    }
}

}  // namespace tracks
