// The care that every saved file gets, whatever it holds: a version in `meta.version`, a last good copy to fall back
// on, a damaged file kept aside, and a newer or unreachable one left alone. Private to saves; GameState is the way
// in.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "system/files/descriptor.hpp"
#include "data/saves/notices.hpp"
#include "data/saves/save_status.hpp"
#include "data/saves/formats/member.hpp"

namespace saves {

/// The value that a file is read into and written from.
struct Contents {
    std::function<void(Members&)> decode;
    std::function<nlohmann::ordered_json()> encode;
    std::function<std::string()> summary;
    /// Forgets all that was decoded.
    std::function<void()> clear;
    /// Called when nothing at all is known of what the file held. Returns what the player should hear of that.
    std::function<std::string()> assume_safest;
};

/// One visit to a file. It holds the lock of the file's folder, so another copy of the game cannot write between `read`
/// and `write`.
class SavedFile {
public:
    /// The notices must outlive this.
    SavedFile(std::filesystem::path path, int version, Contents contents, Notices& notices);

    static bool has_been_kept_aside(const std::filesystem::path& path);

    /// A missing file is an empty one. A damaged one is kept aside and replaced. Unless this succeeds, the contents are
    /// only the best that is known, and must not be written.
    SaveStatus read();
    SaveStatus write();

private:
    struct Reading;

    Reading open(const std::filesystem::path& source) const;
    Findings decode(const nlohmann::json& document);
    /// Starts again from the last good copy, and says what is now in use.
    std::string fall_back(const Reading& reading);
    SaveStatus recover(const Reading& reading, const std::string& damage);
    void keep_as_last_good(const std::string& text) const;

    std::filesystem::path path_;
    std::filesystem::path last_good_;
    int version_;
    Contents contents_;
    Notices* notices_;
    files::Descriptor folder_;
    std::map<std::string, std::string> foreign_;  ///< As in Findings. They are written back.
    std::string commented_;                       ///< The file's text, if it has comments.
};

}  // namespace saves
