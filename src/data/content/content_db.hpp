// The way from packs of JSON records to the Corridor's catalog and the regions' content. It serves them only when
// every record has passed its schema and its cross-references, and otherwise lists all that is wrong.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/content/packs/pack.hpp"
#include "data/content/problem.hpp"
#include "data/content/records/record_type.hpp"
#include "data/content/rulesets/ruleset_file.hpp"
#include "sim/region/records/world_content.hpp"
#include "sim/runner/rulebook/rulebook.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace content {

class RecordIndex;

/// `thorough` adds what the game can start without: that dialogue can be reached, quests finished and sites walked to.
enum class ValidationLevel : std::uint8_t { to_load, thorough };

/// A record of a pack.
struct PackRecord {
    RecordType type{};
    std::string id;
    std::string file;
    std::optional<std::string> replaces;  ///< The approved record of the same mode, type and id.
    runner::Mode mode = runner::Mode::classic;
};

class ContentDB {
public:
    /// A record of a pack replaces an approved one of the same type and id. The packs may refer to each other, and may
    /// not share an id, so their order changes nothing.
    ContentDB(const Sources& sources, ValidationLevel level);

    /// A message for each file that could not be read as JSON at all.
    const std::vector<std::string>& unreadable() const { return unreadable_; }
    /// What is wrong in the other files, grouped by file.
    const std::vector<Problem>& problems() const { return problems_; }
    bool valid() const { return unreadable_.empty() && problems_.empty(); }
    /// Both lists, a line for each item.
    std::string report() const;

    /// The dealt ones. Content with no record of Ship It has only Classic. The rules of tracks are among `versions`.
    std::vector<runner::Mode> modes() const;

    /// These throw core::InputError with the report unless the content is sound.
    const runner::Catalog& catalog(runner::Mode mode = runner::Mode::classic) const;
    const region::WorldContent& content() const;
    /// What new runs play by: the catalog, with the tuning and the number of the latest version.
    runner::Rulebook rulebook(runner::Mode mode = runner::Mode::classic) const;
    /// Whether a catalog is not that version's, because of a pack or an edit by hand.
    bool differs_from_ruleset() const;

    /// Every version's file, and the rulebooks of those of every mode that can be played with these
    /// packs. Oldest first.
    const std::vector<RulesetFile>& rulesets(runner::Mode mode = runner::Mode::classic) const {
        return of(mode).rulesets;
    }
    const std::vector<runner::Rulebook>& versions() const { return versions_; }
    const std::vector<runner::ListedTrack>& tracks() const { return tracks_; }
    /// Of the records in the catalog.
    RecordIds runner_ids(runner::Mode mode) const;

    /// Where a record of the catalog came from.
    const std::string& file_of(RecordType type, const std::string& id,
                               runner::Mode mode = runner::Mode::classic) const {
        return of(mode).files.at({type, id});
    }
    std::size_t record_count() const { return modes_[0].files.size() + modes_[1].files.size(); }
    const std::vector<PackRecord>& pack_records() const { return pack_records_; }

private:
    /// The records of the regions, the places and the tracks count as Classic's.
    struct OfMode {
        runner::Catalog catalog;
        std::vector<RulesetFile> rulesets;
        std::map<std::pair<RecordType, std::string>, std::string> files;
    };

    const OfMode& of(runner::Mode mode) const { return modes_.at(static_cast<std::size_t>(mode)); }
    OfMode& of(runner::Mode mode) { return modes_.at(static_cast<std::size_t>(mode)); }
    void add_versions(const RecordIndex& approved, const RecordIndex& records);
    void add_pack(const Pack& pack, RecordIndex& records);
    void note_files(const RecordIndex& records, bool of_pack);
    void require_valid() const;
    void check_complete(const std::string& folder);

    std::array<OfMode, spellings(runner::Mode{}).size()> modes_;
    region::WorldContent content_;

    std::vector<runner::Rulebook> versions_;
    std::vector<runner::ListedTrack> tracks_;

    std::vector<PackRecord> pack_records_;
    std::vector<std::string> unreadable_;
    std::vector<Problem> problems_;
};

}  // namespace content
