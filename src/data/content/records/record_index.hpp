// The records read so far, each through its schema, filed by type and id. Private to content.
// Ids give the order, so the catalog is the same whatever the files are called and however a folder lists them.
// Each mode of the Corridor has records of its own, which may share ids with the other's. An index shows one mode's.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "data/content/json/json.hpp"
#include "data/content/json/schema.hpp"
#include "data/content/problem.hpp"
#include "data/content/records/record_type.hpp"

namespace content {

class RecordIndex {
public:
    struct Record {
        std::string file;
        std::shared_ptr<const Json> document;
    };
    using Records = std::map<std::string, Record>;

    explicit RecordIndex(std::vector<Problem>& problems);

    /// Reads one record, in place of any with its id from before the last `start_pack`. Throws core::InputError if the
    /// text is not JSON.
    void add(const std::string& file, std::string_view text);
    void start_pack() { pack_files_.clear(); }

    /// A copy whose faults go to another list. It shares the documents, so it is cheap.
    RecordIndex reporting_to(std::vector<Problem>& problems) const;
    /// A copy that shows the records of `mode`, where this shows Classic's.
    RecordIndex in_mode(runner::Mode mode) const;
    runner::Mode mode() const { return mode_; }
    /// Drops every other record. Returns whether all of these were there.
    bool keep_only(const RecordIds& ids);
    /// In place of any with the same ids.
    void copy_from(const RecordIndex& other, const RecordIds& ids);

    const Records& records(RecordType type) const { return records_.at(slot_of(type, mode_)); }

    /// The top of each record in order of id, then of those with no usable id, which are there only to be checked.
    std::vector<Field> fields(RecordType type) const;

    Field field(RecordType type, const std::string& id) const;

    /// The place in that order of the record that `reference` names. -1, with a complaint, if there is none.
    int find(RecordType type, const Field& reference) const;

private:
    static constexpr std::size_t type_count = spellings(RecordType{}).size();

    static constexpr std::size_t slot_count = 2 * type_count;

    static std::size_t slot_of(RecordType type, runner::Mode mode);

    std::vector<Problem>* problems_;
    runner::Mode mode_ = runner::Mode::classic;
    std::array<Schema, type_count - 1> schemas_;  // A track comes in other ways too, so its reader makes every check.
    Schema ship_chunk_schema_;
    std::array<Records, slot_count> records_;
    std::array<std::vector<Record>, slot_count> nameless_;
    std::map<std::pair<std::size_t, std::string>, std::string> pack_files_;  // By slot and id.
};

}  // namespace content
