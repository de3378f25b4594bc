// The care that every saved file gets, whatever it holds: a version in `meta.version`, the backup read after a crash,
// a damaged file kept aside, and a newer or unreadable one left alone. Private to storage; GameState is the way in.
#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "files/descriptor.hpp"
#include "storage/save_status.hpp"

namespace storage {

/// One visit to a file. It holds the folder's lock, so another copy of the game cannot write between `read` and
/// `write`.
class SavedFile {
public:
    /// Takes what it can from a document of this version or an older one. Returns what made no sense, if any.
    using Decoder = std::function<std::string(const nlohmann::json&)>;

    SavedFile(std::filesystem::path path, int version);

    static bool has_been_kept_aside(const std::filesystem::path& path);

    /// A missing file is an empty one. Unless this succeeds, the file must not be written.
    SaveStatus read(const Decoder& decode);

    /// Adds `meta` to the members of `body`.
    SaveStatus write(const nlohmann::ordered_json& body) const;

    /// For the player: each damaged file that `read` moved away, and where it is now.
    const std::vector<std::string>& kept_aside() const { return kept_aside_; }

private:
    SaveStatus keep_aside(const std::filesystem::path& damaged, const std::string& damage);

    std::filesystem::path path_;
    int version_;
    files::Descriptor folder_;
    std::vector<std::string> kept_aside_;
};

}  // namespace storage
