#include "system/files/pack_stamp.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include "system/files/file_roles.hpp"
#include "system/files/pack_builder.hpp"

namespace files {
namespace {

/// The time of the last change of status also moves when a file is renamed over, or its permissions are mended.
std::uint64_t stamp_of_file(const std::filesystem::path& file) {
    struct stat status = {};
    ::stat(file.c_str(), &status);
    return std::hash<std::string>()(fmt::format("{} {} {} {}.{} {}.{}", file.native(), status.st_ino, status.st_size,
                                                status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
                                                status.st_ctim.tv_nsec));
}

}  // namespace

Stamp stamp_of_pack(const std::filesystem::path& place) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (!fs::is_directory(place, error)) {
        // A pipe's times move as it is read, and it cannot be read again.
        return {fs::is_other(place, error) ? 0 : stamp_of_file(place), 1};
    }
    Stamp stamp;
    fs::recursive_directory_iterator walk(place, fs::directory_options::follow_directory_symlink, error);
    for (; !error && walk != fs::end(walk) && stamp.entries <= max_pack_entries; walk.increment(error)) {
        ++stamp.entries;
        const fs::path name = walk->path().filename();
        if (is_hidden_or_junk(name)) {
            walk.disable_recursion_pending();
        } else if (role_of(name) == FileRole::record) {
            // A sum, since the order of a listing may change.
            stamp.digest += stamp_of_file(walk->path());
        }
    }
    stamp.digest += static_cast<std::uint64_t>(error.value());
    return stamp;
}

std::vector<std::filesystem::path> packs_in(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::vector<fs::path> places;
    std::error_code error;
    for (fs::directory_iterator walk(folder, error); !error && walk != fs::end(walk); walk.increment(error)) {
        const fs::path name = walk->path().filename();
        const FileRole role = role_of(name);
        std::error_code ignored;
        const bool is_file = walk->is_regular_file(ignored) && (role == FileRole::record || role == FileRole::archive);
        if (is_file || (walk->is_directory(ignored) && !is_hidden_or_junk(name))) {
            places.push_back(walk->path());
        }
    }
    return places;
}

}  // namespace files
