#include "data/content/records/reading.hpp"

#include "data/content/almanac/readers.hpp"
#include "data/content/checks/checks.hpp"
#include "data/content/records/boss_records.hpp"
#include "data/content/records/track_records.hpp"

namespace content {

void read_records(const Shelf& shelf, runner::Catalog& catalog, region::Almanac& almanac) {
    read_track_records(shelf, catalog);
    read_boss_records(shelf, catalog);
    almanac = read_almanac(shelf);
    check_references(shelf, almanac);
    check_prerequisites(shelf, almanac);
}

}  // namespace content
