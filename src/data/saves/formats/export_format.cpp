#include "data/saves/formats/export_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "data/saves/formats/board_names.hpp"
#include "data/saves/formats/saved_file.hpp"
#include "data/saves/formats/settings_format.hpp"
#include "data/saves/transfer.hpp"
#include "data/tracks/track_record.hpp"

namespace saves {
namespace {

constexpr std::string_view export_format = "corridor-saves";
/// It stands for the versions of the files inside too, so it rises with any of them.
constexpr int export_version = 2;
/// That of an export with no tracks and no separate boards, which earlier releases can import.
constexpr int plain_export_version = 1;

/// Calls `visit(file name, value)` for those that every export has.
template <class AnyExport, class Visitor>
void for_each_file(AnyExport& all, Visitor visit) {
    visit("leaderboard.json", all.leaderboards);
    visit("daily.json", all.daily_boards);
    visit("save.json", all.profile);
    visit("career.json", all.career);
    visit("recorded.json", all.recorded);
}

json::Json parse_export(const core::NamedText& file) {
    core::require_within_limit(file.name, file.text.size(), max_export_mebibytes);
    try {
        return json::parse_json(file.text, file.name);
    } catch (const json::NotJson& error) {
        const std::string_view after_name = std::string_view(error.what()).substr(file.name.size());
        throw core::InputError(fmt::format("{}: cut short, damaged, or not exported saves{}", file.name, after_name));
    }
}

std::map<std::string, std::string> decode_replays(const json::Field& texts, const std::string& file_name) {
    std::map<std::string, std::string> by_id;
    for (const auto& [id, text] : texts.entries()) {
        const core::NamedText replay{fmt::format("{}: the replay {}", file_name, json::shown(id)), text.text()};
        if (id != portable_id(id)) {
            throw core::InputError(replay.name + ": its name must be that of a plain file, in no folder");
        }
        core::require_within_limit(replay.name, replay.text.size(), replays::max_replay_mebibytes);
        // It is verified when it is opened, since it may need a pack that is not here now.
        replays::read_replay(replay);
        by_id[id] = replay.text;
    }
    if (by_id.size() > max_exported_replays) {
        throw core::InputError(
            fmt::format("{}: holds more than the limit of {} replays", file_name, max_exported_replays));
    }
    return by_id;
}

/// JSON Lines in one string, since there may be more than one document has room for.
std::string encode_folders(const Export& all) {
    std::string lines;
    for (const auto& [name, boards] : all.boards) {
        lines += nlohmann::ordered_json{{"file", name}, {"boards", encode(boards)}}.dump() + '\n';
    }
    for (const ExportedTrack& track : all.tracks) {
        const nlohmann::ordered_json line{
            {"shelf", core::name_of(track.shelf)}, {"id", track.id}, {"text", track.text}};
        lines += line.dump() + '\n';
    }
    return lines;
}

void decode_folder_line(const json::Field& line, Export& all) {
    if (const json::Field shelf = line["shelf"]; shelf.given()) {
        const ExportedTrack& track = all.tracks.emplace_back(
            ExportedTrack{shelf.value_or(Shelf::drafts), line.require("id").text(), line.require("text").text()});
        if (track.id != portable_id(track.id)) {
            line["id"].reject("the name of a plain file, in no folder");
        } else if (track.text.size() > tracks::max_record_mebibytes * core::mebibyte) {
            line.complain("a track is longer than any may be");
        }
    } else if (const std::string name = line.require("file").text(); is_board_file_name(name)) {
        decode(line.require("boards"), all.boards[name]);
    } else {
        line["file"].reject("the name of a board's file");
    }
    line.report_unknown_keys();
}

void decode_folders(std::string_view lines, const std::string& file_name, Export& all) {
    for (int number = 1; !lines.empty(); ++number) {
        const std::string name = fmt::format("{}: line {} of folders", file_name, number);
        const std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
        const json::Json document = json::parse_json(line, name);
        const auto refuse = [&](const json::Fault& fault) { throw core::InputError(name + ": " + in_words(fault)); };
        decode_folder_line({document, refuse, json::Spelling::loose}, all);
    }
}

/// Cuts `word`, and any white space before it, off the front of `text`, if it is there.
bool take_token(std::string_view& text, std::string_view word) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    const bool there = text.starts_with(word);
    text.remove_prefix(there ? word.size() : 0);
    return there;
}

}  // namespace

std::string export_text(const Export& all) {
    const std::string folders = encode_folders(all);
    nlohmann::ordered_json document{{"format", export_format},
                                    {"version", folders.empty() ? plain_export_version : export_version}};
    for_each_file(all, [&](const char* name, const auto& value) { document["files"][name] = encode(value); });
    if (all.settings) {
        document["files"]["settings.json"] = encode_portable(*all.settings);
    }
    document["replays"] = all.replays;
    if (!folders.empty()) {
        document["folders"] = folders;
    }
    return document.dump(2) + '\n';
}

Export read_export(const core::NamedText& file) {
    const json::Json document = parse_export(file);
    const auto refuse = [&](const json::Fault& fault) {
        // As in settings.json itself, a name that is like none that is known may be a later release's.
        const bool foreign = fault.kind == json::Fault::Kind::unknown_key && fault.detail.empty();
        if (!foreign || !fault.where.starts_with("/files/settings.json/")) {
            throw core::InputError(fmt::format("{}: {}", file.name, in_words(fault)));
        }
    };
    const json::Field top(document, refuse, json::Spelling::loose);
    if (!top.is_object() || top["format"].dump() != fmt::format("\"{}\"", export_format)) {
        top.complain("not exported saves");
    }
    if (top.require("version").value_or(export_version, 1) > export_version) {
        top.complain("exported by a newer version of the game; update this one, and import it again");
    }
    Export all;
    const json::Field files = top.require("files");
    for_each_file(all, [&](const char* name, auto& value) { decode(files.require(name), value); });
    if (const json::Field settings = files["settings.json"]; settings.given()) {
        decode(settings, all.settings.emplace());
    }
    files.report_unknown_keys();
    all.replays = decode_replays(top.require("replays"), file.name);
    decode_folders(top["folders"].text(), file.name, all);
    top.report_unknown_keys();
    return all;
}

bool looks_like_export(const core::NamedText& file) {
    // Inside a string the quotes would be escaped, so no name or replay can be taken for this.
    constexpr std::string_view key = R"("format")";
    const std::size_t start = file.text.find(key);
    if (start == std::string::npos) {
        return file.name.ends_with(export_file_name);
    }
    std::string_view rest = std::string_view(file.text).substr(start + key.size());
    return take_token(rest, ":") && take_token(rest, fmt::format("\"{}\"", export_format));
}

std::string portable_id(std::string_view id) {
    const nlohmann::ordered_json cut = id.substr(0, longest_id);
    const std::string without_broken_bytes = cut.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::ignore);
    auto plain = nlohmann::ordered_json::parse(without_broken_bytes).get<std::string>();
    std::ranges::replace_if(
        plain, [](unsigned char letter) { return letter < ' ' || letter == '/' || letter == '\\'; }, '_');
    if (plain.empty() || plain.starts_with('.')) {
        plain.replace(0, 1, 1, '_');
    }
    return plain;
}

}  // namespace saves
