#include "content/records/record_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/input_error.hpp"

namespace content {
namespace {

namespace fs = std::filesystem;

/// Stops a mistyped path, such as a home folder, from being searched to the end.
constexpr int max_folder_entries = 10'000;

bool is_record_name(const fs::path& path) {
    return (path.extension() == ".json" || path.extension() == ".JSON") && path.stem().extension() != ".schema";
}

RecordFiles search(const fs::path& folder) {
    RecordFiles found;
    int entries = 0;
    fs::recursive_directory_iterator walk(folder, fs::directory_options::follow_directory_symlink);
    for (; walk != fs::end(walk); ++walk) {
        if (++entries > max_folder_entries) {
            throw core::InputError(
                fmt::format("{}: holds more than the limit of {} files", folder.string(), max_folder_entries));
        }
        if (walk->path().filename().string().starts_with('.')) {
            walk.disable_recursion_pending();
        } else if (is_record_name(walk->path()) && !walk->is_directory()) {
            found.push_back(walk->path());
        }
    }
    std::ranges::sort(found);
    return found;
}

RecordFiles list_records(const fs::path& place) {
    RecordFiles found;
    try {
        found = fs::is_regular_file(place) ? RecordFiles{place} : search(place);
    } catch (const fs::filesystem_error& error) {
        throw core::InputError(fmt::format("{}: cannot be read: {}", place.string(), error.code().message()));
    }
    if (found.empty()) {
        throw core::InputError(fmt::format("{}: holds no records, which are files named *.json", place.string()));
    }
    return found;
}

}  // namespace

std::array<RecordFiles, 2> find_record_files(const fs::path& approved, std::span<const fs::path> pack) {
    RecordFiles approved_files = list_records(approved);
    RecordFiles pack_files;
    std::set<fs::path> in_pack;
    for (const fs::path& place : pack) {
        for (const fs::path& file : list_records(place)) {
            if (in_pack.insert(fs::weakly_canonical(file)).second) {
                pack_files.push_back(file);
            }
        }
    }
    std::erase_if(approved_files, [&](const fs::path& file) { return in_pack.contains(fs::weakly_canonical(file)); });
    return {approved_files, pack_files};
}

}  // namespace content
