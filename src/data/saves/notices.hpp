// What the player should be told about their files, until they dismiss it. GameState owns the one list.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace saves {

class Notices {
public:
    /// Hears each notice once, as it is added.
    using Listener = std::function<void(const std::string&)>;

    Notices() = default;
    /// Begins with those about kept files that were not dismissed last time.
    Notices(const std::filesystem::path& data_folder, Listener listener);

    /// For what would be found again at the next start. One that has been dismissed does not come back before then.
    void add(const std::string& notice);
    /// For a file that has been kept aside in the data folder. It is shown at every start while that file is there.
    void add_about(const std::filesystem::path& kept, const std::string& notice);
    void dismiss_first();

    /// Oldest first.
    const std::vector<std::string>& shown() const { return shown_; }

private:
    std::filesystem::path folder_;
    Listener listener_;
    std::vector<std::string> shown_;
    std::set<std::string> seen_;
    std::map<std::string, std::filesystem::path> stored_in_;  ///< By notice.
};

}  // namespace saves
