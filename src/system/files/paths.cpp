#include "system/files/paths.hpp"

#include <sys/stat.h>
#include <unistd.h>

namespace files {

namespace fs = std::filesystem;

fs::path link_target(fs::path path) {
    // As many as Linux follows. A loop of links ends on one of them, and opening that gives the cause.
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int followed = 0; followed < most_links && fs::is_symlink(path, ignored); ++followed) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

std::optional<fs::path> broken_link_in(const fs::path& path) {
    fs::path so_far;
    std::error_code ignored;
    for (const fs::path& part : path) {
        so_far /= part;
        if (fs::is_symlink(so_far, ignored) && !fs::exists(so_far, ignored)) {
            return so_far;
        }
    }
    return std::nullopt;
}

std::error_code obstacle_to_writing(const fs::path& folder) {
    if (::access((folder / ".").c_str(), W_OK) == 0) {
        return {};
    }
    const std::error_code error(errno, std::generic_category());
    const bool could_be_made = error == std::errc::no_such_file_or_directory && folder.has_relative_path();
    return could_be_made ? obstacle_to_writing(folder.parent_path()) : error;
}

void make_private_folder(const fs::path& folder) {
    fs::path so_far;
    for (const fs::path& part : folder) {
        so_far /= part;
        ::mkdir(so_far.c_str(), S_IRWXU);
    }
}

}  // namespace files
