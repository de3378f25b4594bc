#include "data/content/records/record_index.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "engine/core/suggestion.hpp"

namespace content {
namespace {

std::optional<RecordType> type_of(const std::string& file, const Json& document, std::vector<Problem>& problems) {
    if (!document.is_object()) {
        problems.push_back({file, "", fmt::format("found {}; must be one record, as an object", shown(document))});
        return std::nullopt;
    }
    const Json word = document.value("type", Json());
    const auto type = word.is_string() ? core::from_name<RecordType>(word.get<std::string>()) : std::nullopt;
    if (!type) {
        const std::string found = word.is_null() ? "missing" : "found " + shown(word);
        const auto types = spellings(RecordType{});
        problems.push_back({file, "/type", fmt::format("{}; must be one of {}", found, fmt::join(types, ", "))});
    }
    return type;
}

/// The schema has put null in place of each value that it refused, so that readers can carry on through a faulty
/// record, finding its other faults and repeating none.
Field top_of(const RecordIndex::Record& record, std::vector<Problem>& problems) {
    return {
        *record.document, [file = record.file, &problems](const json::Fault& fault) {
            if (fault.kind == json::Fault::Kind::other) {
                problems.push_back({file, fault.where, fault.detail});
            } else if (fault.found != "null") {
                problems.push_back({file, fault.where, fmt::format("found {}; must be {}", fault.found, fault.detail)});
            }
        }};
}

/// A record that replaces another only to retune it should not have to repeat how it looks, nor what other records
/// rely on it for: a quest's moves and a region's spots.
void inherit(const Json& replaced, Json& document) {
    if (replaced.contains("look")) {
        document.emplace("look", replaced.at("look"));
    }
    if (const Json::json_pointer moves("/reward/moves"); replaced.contains(moves) && !document.contains(moves)) {
        document[moves] = replaced.at(moves);
    }
    if (!document.value("spots", Json()).is_array()) {
        return;
    }
    Json& spots = document["spots"];
    const auto id_of = [](const Json& spot) { return spot.is_object() ? spot.value("id", Json()) : Json(); };
    for (const Json& spot : replaced.value("spots", Json::array())) {
        if (std::ranges::none_of(spots, [&](const Json& own) { return id_of(own) == id_of(spot); })) {
            spots.push_back(spot);
        }
    }
}

}  // namespace

RecordIndex::RecordIndex(std::vector<Problem>& problems)
    : problems_(&problems),
      schemas_{
          Schema(hazard_schema()),   Schema(power_up_schema()), Schema(chunk_schema()),     Schema(tool_schema()),
          Schema(attack_schema()),   Schema(boss_schema()),     Schema(set_piece_schema()), Schema(perk_schema()),
          Schema(debt_schema()),     Schema(region_schema()),   Schema(item_schema()),      Schema(creature_schema()),
          Schema(villager_schema()), Schema(dialogue_schema()), Schema(quest_schema()),     Schema(mission_schema()),
          Schema(prop_schema()),     Schema(script_schema()),   Schema(place_schema())},
      ship_chunk_schema_(ship_chunk_schema()) {}

std::size_t RecordIndex::slot_of(RecordType type, runner::Mode mode) {
    return static_cast<std::size_t>(type) + (mode == runner::Mode::ship && of_the_runner(type) ? type_count : 0);
}

void RecordIndex::add(const std::string& file, std::string_view text) {
    Json document = parse_json(text, file);
    const std::optional<RecordType> type = type_of(file, document, *problems_);
    if (!type) {
        return;
    }
    const bool of_ship = only_of_ship(*type) || document.value("mode", Json()) == core::name_of(runner::Mode::ship);
    const std::size_t index = slot_of(*type, of_ship ? runner::Mode::ship : runner::Mode::classic);
    if (type != RecordType::track) {
        const Schema& schema =
            of_ship && type == RecordType::chunk ? ship_chunk_schema_ : schemas_.at(static_cast<std::size_t>(*type));
        for (Violation& violation : schema.enforce(document)) {
            problems_->push_back({file, std::move(violation.where), std::move(violation.cause)});
        }
    }

    const Json& named = document.value("id", Json());
    const auto replaced = records_.at(index).find(named.is_string() ? named.get<std::string>() : "");
    if (replaced != records_.at(index).end()) {
        inherit(*replaced->second.document, document);
    }

    const Record record{file, std::make_shared<const Json>(std::move(document))};
    const Field id = top_of(record, *problems_)["id"];
    if (type == RecordType::track && !id.given()) {
        id.complain("missing; a track in a pack must have one");
    }
    const auto [first, is_new] = pack_files_.try_emplace({index, id.text()}, file);
    if (id.valid() && is_new) {
        records_.at(index)[id.text()] = record;
        return;
    }
    id.reject(fmt::format("unique, but {} has it too", first->second));
    nameless_.at(index).push_back(record);
}

RecordIndex RecordIndex::reporting_to(std::vector<Problem>& problems) const {
    RecordIndex copy = *this;
    copy.problems_ = &problems;
    return copy;
}

RecordIndex RecordIndex::in_mode(runner::Mode mode) const {
    RecordIndex copy = *this;
    copy.mode_ = mode;
    return copy;
}

bool RecordIndex::keep_only(const RecordIds& ids) {
    auto all = std::exchange(records_, {});
    bool complete = true;
    for (const auto& [type, wanted] : ids) {
        const std::size_t index = slot_of(type, mode_);
        for (const std::string& id : wanted) {
            complete = records_.at(index).insert(all.at(index).extract(id)).inserted && complete;
        }
    }
    return complete;
}

void RecordIndex::copy_from(const RecordIndex& other, const RecordIds& ids) {
    for (const auto& [type, wanted] : ids) {
        for (const std::string& id : wanted) {
            records_.at(slot_of(type, mode_))[id] = other.records(type).at(id);
        }
    }
}

std::vector<Field> RecordIndex::fields(RecordType type) const {
    std::vector<Field> tops;
    for (const auto& [id, record] : records(type)) {
        tops.push_back(top_of(record, *problems_));
    }
    for (const Record& record : nameless_.at(slot_of(type, mode_))) {
        tops.push_back(top_of(record, *problems_));
    }
    return tops;
}

Field RecordIndex::field(RecordType type, const std::string& id) const {
    return top_of(records(type).at(id), *problems_);
}

int RecordIndex::find(RecordType type, const Field& reference) const {
    const Records& known = records(type);
    const std::string wanted = reference.text();
    if (const auto found = known.find(wanted); found != known.end()) {
        return static_cast<int>(std::distance(known.begin(), found));
    }
    if (reference.valid()) {
        std::vector<std::string> ids;
        for (const auto& [id, record] : known) {
            ids.push_back(id);
        }
        reference.complain(
            fmt::format("unknown {} {}{}", core::name_of(type), shown(wanted), core::choices(wanted, ids)));
    }
    return -1;
}

}  // namespace content
