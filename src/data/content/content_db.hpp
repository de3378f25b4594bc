// The way from packs of JSON records to the Corridor's catalog and the regions' almanac. It serves them only when
// every record has passed its schema and its cross-references, and otherwise lists all that is wrong.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/content/packs/pack.hpp"
#include "data/content/problem.hpp"
#include "data/content/records/record_type.hpp"
#include "sim/region/almanac/almanac.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

/// content/approved, beside the running program.
std::filesystem::path shipped_folder();

class Shelf;

/// `thorough` adds what the game can start without: that dialogue can be reached, quests finished and sites walked to.
enum class Scrutiny : std::uint8_t { to_load, thorough };

/// A record of a pack.
struct Newcomer {
    RecordType type{};
    std::string id;
    std::filesystem::path file;
    std::optional<std::filesystem::path> replaces;  ///< The approved record of the same type and id.
};

class ContentDB {
public:
    /// A record of a pack replaces an approved one of the same type and id. The packs may refer to each other, and may
    /// not share an id, so their order changes nothing.
    ContentDB(const Sources& sources, Scrutiny scrutiny);
    /// With what `read_sources` finds in these places. Throws core::InputError as that does.
    explicit ContentDB(const std::filesystem::path& approved, const std::optional<std::filesystem::path>& pack = {},
                       Scrutiny scrutiny = Scrutiny::to_load);

    /// A message for each file that could not be read as JSON at all.
    const std::vector<std::string>& unreadable() const { return unreadable_; }
    /// What is wrong in the other files, grouped by file.
    const std::vector<Problem>& problems() const { return problems_; }
    bool sound() const { return unreadable_.empty() && problems_.empty(); }
    /// Both lists, a line for each item.
    std::string report() const;

    /// These throw core::InputError with the report unless the content is sound.
    const runner::Catalog& catalog() const;
    const region::Almanac& almanac() const;

    /// Where a record of the catalog came from.
    const std::filesystem::path& file_of(RecordType type, const std::string& id) const { return files_.at({type, id}); }
    std::size_t record_count() const { return files_.size(); }
    const std::vector<Newcomer>& newcomers() const { return newcomers_; }

private:
    void shelve(const Pack& pack, Shelf& shelf);
    void note_files(const Shelf& shelf, bool of_pack);
    void require_sound() const;
    void check_complete(const std::filesystem::path& folder);

    runner::Catalog catalog_;
    region::Almanac almanac_;
    std::map<std::pair<RecordType, std::string>, std::filesystem::path> files_;
    std::vector<Newcomer> newcomers_;
    std::vector<std::string> unreadable_;
    std::vector<Problem> problems_;
};

}  // namespace content
