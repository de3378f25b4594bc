#include "data/content/records/reading.hpp"

#include <algorithm>

#include "data/content/checks/checks.hpp"
#include "data/content/places/place_records.hpp"
#include "data/content/records/boss_records.hpp"
#include "data/content/records/track_records.hpp"
#include "data/content/region/readers.hpp"

namespace content {

void read_records(const RecordIndex& records, runner::Catalog& catalog, region::WorldContent& content) {
    read_track_records(records, catalog);
    read_boss_records(records, catalog);
    read_places(records, catalog);
    content = read_content(records);
    check_references(records, content);
    check_prerequisites(records, content);
}

std::vector<std::string_view> missing_essentials(const runner::Catalog& catalog) {
    std::vector<std::string_view> missing;
    const auto need = [&](bool present, std::string_view what) {
        if (!present) {
            missing.push_back(what);
        }
    };
    const auto opens_a_run = [](const runner::ChunkDef& chunk) { return !chunk.breather() && chunk.tier == 1; };
    need(std::ranges::any_of(catalog.chunks, &runner::ChunkDef::breather), "breather, which is a chunk with no rows");
    need(std::ranges::any_of(catalog.chunks, opens_a_run), "chunk of tier 1");
    need(!catalog.tools.empty(), "tool");
    need(!catalog.bosses.empty(), "boss");
    return missing;
}

}  // namespace content
