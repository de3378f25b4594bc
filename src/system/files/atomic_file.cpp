#include "system/files/atomic_file.hpp"

#include "system/files/descriptor.hpp"
#include "system/files/paths.hpp"

namespace files {
namespace {

namespace fs = std::filesystem;

std::error_code write_draft(const fs::path& draft, const fs::path& replaced, std::string_view text, Safety safety) {
    const Descriptor file(draft, Descriptor::Mode::new_file);
    std::error_code ignored;
    if (fs::is_regular_file(replaced, ignored)) {
        fs::permissions(draft, fs::status(replaced, ignored).permissions(),
                        fs::perm_options::replace | fs::perm_options::nofollow, ignored);
    }
    const std::error_code error = file.write(text);
    return error || safety == Safety::unsynced ? error : file.sync();
}

std::error_code swap_in(const fs::path& draft, const fs::path& path, Safety safety) {
    std::error_code error;
    const bool backing_up = safety == Safety::backup && fs::exists(path, error);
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
    return link_target(path) += ".bak";
}

std::error_code write_atomically(const fs::path& path, std::string_view text, Safety safety) {
    // The draft is beside the target, since a rename cannot cross from one disk to another.
    const fs::path target = link_target(path);
    const fs::path draft = fs::path(target) += ".tmp";
    std::error_code error = write_draft(draft, target, text, safety);
    if (!error) {
        error = swap_in(draft, target, safety);
    }
    std::error_code ignored;
    if (error && !fs::is_directory(draft, ignored)) {
        fs::remove(draft, ignored);
    }
    if (error || safety == Safety::unsynced) {
        return error;
    }
    // The backup goes only once the renames are known to be on the disk.
    const Descriptor folder(fs::absolute(target).parent_path(), Descriptor::Mode::folder);
    if (!folder.sync() && safety == Safety::backup) {
        fs::remove(backup_of(target), ignored);
    }
    return {};
}

}  // namespace files
