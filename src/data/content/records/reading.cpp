#include "data/content/records/reading.hpp"

#include "data/content/checks/checks.hpp"
#include "data/content/records/boss_records.hpp"
#include "data/content/records/track_records.hpp"
#include "data/content/region/readers.hpp"

namespace content {

void read_records(const RecordIndex& records, runner::Catalog& catalog, region::WorldContent& content) {
    read_track_records(records, catalog);
    read_boss_records(records, catalog);
    content = read_content(records);
    check_references(records, content);
    check_prerequisites(records, content);
}

}  // namespace content
