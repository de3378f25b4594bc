#include "data/content/records/reading.hpp"

#include <algorithm>

#include "data/content/checks/checks.hpp"

#include "data/content/records/boss_records.hpp"
#include "data/content/records/route_records.hpp"
#include "data/content/records/track_records.hpp"
#include "data/content/region/readers.hpp"

namespace content {

runner::Catalog read_catalog(const RecordIndex& records, const Places& places) {
    runner::Catalog catalog{.places = places};
    read_route_records(records, catalog);
    read_track_records(records, catalog);
    read_boss_records(records, catalog);
    return catalog;
}

region::WorldContent read_world(const RecordIndex& records) {
    region::WorldContent content = read_content(records);
    check_references(records, content);
    check_prerequisites(records, content);
    return content;
}

std::vector<std::string> missing_essentials(const runner::Catalog& catalog, runner::Mode mode) {
    std::vector<std::string> missing;
    const auto need = [&](bool present, std::string_view what) {
        if (!present) {
            missing.emplace_back(what);
        }
    };
    if (mode == runner::Mode::ship) {
        const auto has = [&](runner::Beat beat) {
            return std::ranges::any_of(catalog.chunks, [beat](const runner::ChunkDef& chunk) {
                return chunk.beat == beat && chunk.place.empty() && chunk.set_piece < 0;
            });
        };
        need(has(runner::Beat::opening) && has(runner::Beat::build) && has(runner::Beat::peak) &&
                 has(runner::Beat::rest),
             "chunk of Ship It for each beat, with no place of its own");
        need(!catalog.set_pieces.empty(), "set piece");
        for (int piece = 0; piece < std::ssize(catalog.set_pieces); ++piece) {
            need(std::ranges::count(catalog.chunks, piece, &runner::ChunkDef::set_piece) > 0,
                 "chunk whose set_piece is " + catalog.set_pieces[piece].id);
        }
        need(!catalog.tools.empty(), "tool of Ship It");
        need(!catalog.bosses.empty(), "boss of Ship It");
        return missing;
    }
    const auto opens_a_run = [](const runner::ChunkDef& chunk) { return !chunk.breather() && chunk.tier == 1; };
    need(std::ranges::any_of(catalog.chunks, &runner::ChunkDef::breather), "breather, which is a chunk with no rows");
    need(std::ranges::any_of(catalog.chunks, opens_a_run), "chunk of tier 1");
    need(!catalog.tools.empty(), "tool");
    need(!catalog.bosses.empty(), "boss");
    return missing;
}

}  // namespace content
