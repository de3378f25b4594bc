#include "content/records/reading.hpp"

#include "content/almanac/readers.hpp"
#include "content/checks/checks.hpp"
#include "content/records/boss_records.hpp"
#include "content/records/track_records.hpp"

namespace content {

void read_records(const Shelf& shelf, runner::Catalog& catalog, region::Almanac& almanac) {
    read_track_records(shelf, catalog);
    read_boss_records(shelf, catalog);
    almanac = read_almanac(shelf);
    check_references(shelf, almanac);
    check_prerequisites(shelf, almanac);
}

}  // namespace content
