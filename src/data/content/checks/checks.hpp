// What region records must satisfy beyond their schemas. Each check complains through the records. Private to content.
#pragma once

#include "data/content/checks/names.hpp"
#include "data/content/records/record_index.hpp"
#include "sim/region/records/world_content.hpp"

namespace content {

// What the rules rely on, so the game does not start without it. These carry on through faulty records.

/// Every id is unique and every reference leads somewhere.
void check_references(const RecordIndex& records, const region::WorldContent& content);
/// The part of that which is within one script. `spots` are those of every region.
void check_script(const RecordIndex& records, const Field& script, const Names& spots);

/// No quest waits for itself.
void check_prerequisites(const RecordIndex& records, const region::WorldContent& content);

// What would leave a player stuck, or work unseen. These need records that have passed the checks above.

/// Every line can be reached, and leads to an end.
void check_dialogues(const RecordIndex& records, const region::WorldContent& content);
/// Every quest can be started and each of its steps met, every item had and every flag raised.
void check_story(const RecordIndex& records, const region::WorldContent& content);
/// The world holds as many of each item as the quests need.
void check_supplies(const RecordIndex& records, const region::WorldContent& content);

/// Every spot and site can be walked to, or has a way. This builds each region's land.
void check_walks(const RecordIndex& records, const region::WorldContent& content);

}  // namespace content
