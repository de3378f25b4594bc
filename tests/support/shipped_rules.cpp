#include "support/shipped_rules.hpp"

#include <algorithm>
#include <stdexcept>

#include "data/content/content_db.hpp"
#include "system/files/read_pack.hpp"

namespace support {
namespace {

template <class Definition, class IdOf>
int index_in(const std::vector<Definition>& definitions, std::string_view id, IdOf id_of) {
    const auto found = std::ranges::find(definitions, id, id_of);
    if (found == definitions.end()) {
        throw std::out_of_range("the catalog has no " + std::string(id));
    }
    return static_cast<int>(found - definitions.begin());
}

const content::ContentDB& shipped_database() {
    static const content::ContentDB database(
        {.approved = files::read_pack(files::shipped_folder()), .rulesets = files::read_shipped_rulesets()},
        content::ValidationLevel::to_load);
    return database;
}

}  // namespace

const runner::Rulebook& shipped_rules() {
    static const runner::Rulebook rules = shipped_database().rulebook();
    return rules;
}

const runner::Rulebook& ship_rules() {
    static const runner::Rulebook rules = shipped_database().rulebook(runner::Mode::ship);
    return rules;
}

runner::Rulesets shipped_rulesets() {
    return {shipped_rules(), shipped_database().versions(), &ship_rules()};
}

const runner::Rulebook& track_rules() {
    return shipped_rulesets().current(runner::Mode::track);
}

const std::vector<runner::ListedTrack>& shipped_tracks() {
    return shipped_database().tracks();
}

const region::WorldContent& shipped_content() {
    return shipped_database().content();
}

int hazard_index(const runner::Catalog& catalog, std::string_view id) {
    return index_in(catalog.hazards, id, [](const runner::HazardDef& hazard) {
        return hazard.variant.empty() ? hazard.kind : hazard.kind + '/' + hazard.variant;
    });
}

int chunk_index(const runner::Catalog& catalog, std::string_view id) {
    return index_in(catalog.chunks, id, &runner::ChunkDef::id);
}

int attack_index(const runner::Catalog& catalog, std::string_view id) {
    return index_in(catalog.attacks, id, &runner::AttackDef::id);
}

int tool_index(const runner::Catalog& catalog, std::string_view id) {
    return index_in(catalog.tools, id, &runner::ToolDef::kind);
}

}  // namespace support
