#include "data/saves/store.hpp"

#include "engine/core/text.hpp"

namespace saves {

std::optional<std::string> MemoryStore::read(const std::string& name, std::size_t max_mebibytes) const {
    if (!contains(name)) {
        return std::nullopt;
    }
    core::require_within_limit(name, texts_.at(name).size(), max_mebibytes);
    return texts_.at(name);
}

std::error_code MemoryStore::write(const std::string& name, std::string_view text, Safety /*safety*/) {
    texts_[name] = text;
    return {};
}

std::vector<Store::Entry> MemoryStore::list(const std::string& folder) const {
    std::vector<Entry> entries;
    for (const auto& [name, text] : texts_) {
        if (name.starts_with(folder + '/')) {
            entries.push_back({name.substr(folder.size() + 1)});
        }
    }
    return entries;
}

}  // namespace saves
