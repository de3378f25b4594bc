// What the player should be told about their files, until they dismiss it. GameState owns the one list.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "data/saves/store.hpp"

namespace saves {

class Notices {
public:
    /// Hears each notice once, as it is added.
    using Listener = std::function<void(const std::string&)>;

    /// Begins with those about kept files that were not dismissed last time. The store must outlive this.
    Notices(Store& store, Listener listener);

    /// For what would be found again at the next start. One that has been dismissed does not come back before then.
    void add(const std::string& notice);
    /// For a file that has been kept aside. It is shown at every start while that file is there.
    void add_about(const std::string& kept, const std::string& notice);
    void dismiss_first();

    /// Oldest first.
    const std::vector<std::string>& shown() const { return shown_; }

private:
    Store* store_;
    Listener listener_;
    std::vector<std::string> shown_;
    std::set<std::string> seen_;
    std::map<std::string, std::string> stored_in_;  ///< By notice.
};

}  // namespace saves
