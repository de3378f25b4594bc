#include "files/atomic_file.hpp"

#include <unistd.h>

#include "files/descriptor.hpp"

namespace files {
namespace {

namespace fs = std::filesystem;

std::error_code write_to_disk(const fs::path& path, std::string_view text) {
    const Descriptor file(path, Descriptor::Mode::new_file);
    const std::error_code error = file.write(text);
    return error ? error : file.sync();
}

std::error_code swap_in(const fs::path& draft, const fs::path& path, Backup backup) {
    std::error_code error;
    const bool backing_up = backup == Backup::meanwhile && fs::exists(path, error);
    if (backing_up) {
        fs::rename(path, backup_of(path), error);
    }
    if (error) {
        return error;
    }
    fs::rename(draft, path, error);
    if (error && backing_up) {
        std::error_code ignored;
        fs::rename(backup_of(path), path, ignored);
    }
    return error;
}

}  // namespace

fs::path backup_of(const fs::path& path) {
    return fs::path(path) += ".bak";
}

std::error_code obstacle_to_writing(const fs::path& folder) {
    if (::access((folder / ".").c_str(), W_OK) == 0) {
        return {};
    }
    const std::error_code error(errno, std::generic_category());
    const bool could_be_made = error == std::errc::no_such_file_or_directory && folder.has_relative_path();
    return could_be_made ? obstacle_to_writing(folder.parent_path()) : error;
}

std::error_code write_atomically(const fs::path& path, std::string_view text, Backup backup) {
    const fs::path draft = fs::path(path) += ".tmp";
    std::error_code error = write_to_disk(draft, text);
    if (!error) {
        error = swap_in(draft, path, backup);
    }
    std::error_code ignored;
    if (error) {
        if (!fs::is_directory(draft, ignored)) {
            fs::remove(draft, ignored);
        }
        return error;
    }
    // The backup goes only once the renames are known to be on the disk.
    const Descriptor folder(fs::absolute(path).parent_path(), Descriptor::Mode::folder);
    if (!folder.sync() && backup == Backup::meanwhile) {
        fs::remove(backup_of(path), ignored);
    }
    return {};
}

}  // namespace files
