#include "system/files/read_pack.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

#include "engine/core/input_error.hpp"
#include "system/files/file_roles.hpp"
#include "system/files/text_file.hpp"
#include "system/files/zip_file.hpp"

namespace files {
namespace {

namespace fs = std::filesystem;

void add_folder(const fs::path& folder, PackBuilder& builder) {
    // Listed whole first, so that a folder which is no pack is refused before any of it is read.
    std::vector<fs::path> found;
    fs::recursive_directory_iterator walk(folder, fs::directory_options::follow_directory_symlink);
    for (; walk != fs::end(walk); ++walk) {
        builder.count_entries(1);
        std::error_code ignored;
        if (is_hidden_or_junk(walk->path().filename())) {
            walk.disable_recursion_pending();
        } else if (!walk->is_directory(ignored) && !walk->is_other(ignored)) {  // A pipe would be waited on for ever.
            found.push_back(walk->path());
        }
    }
    for (const fs::path& file : found) {
        builder.add_file(file.lexically_relative(folder), std::bind_front(files::read_start, file));
    }
}

void add_zip(const fs::path& file, PackBuilder& builder) {
    const files::ZipFile zip(file, max_zip_mebibytes);
    builder.count_entries(zip.entry_count());
    for (std::size_t entry = 0; entry < zip.entry_count(); ++entry) {
        builder.add_file(fs::path(zip.name(entry)).relative_path().lexically_normal(),
                         std::bind_front(&files::ZipFile::read_start, &zip, entry));
    }
}

}  // namespace

std::filesystem::path shipped_folder() {
    return std::filesystem::weakly_canonical(std::filesystem::read_symlink("/proc/self/exe").parent_path() /
                                             "content/approved");
}

content::Pack read_shipped_rulesets() {
    const fs::path folder = shipped_folder().parent_path() / "rulesets";
    std::error_code ignored;
    const bool absent = !fs::exists(folder, ignored) || fs::is_empty(folder, ignored);
    return absent ? content::Pack{.name = folder} : read_pack(folder);
}

content::Pack read_pack(const fs::path& place) {
    PackBuilder builder(place);
    try {
        if (files::is_zip(place)) {
            add_zip(place, builder);
        } else if (!fs::is_regular_file(place)) {
            add_folder(place, builder);
        } else if (role_of(place.filename()) == FileRole::archive) {
            builder.refuse("the only kind of archive that is read is a zip; unpack it first");
        } else {
            builder.add_record(place, std::bind_front(files::read_start, place));
        }
    } catch (const fs::filesystem_error& error) {
        builder.refuse("cannot be read: " + error.code().message());
    }
    return builder.finish();
}

fs::path identity_of(const fs::path& name) {
    std::error_code error;
    const fs::path resolved = fs::weakly_canonical(name, error);
    return error ? name : resolved;
}

void drop_repeats(content::Sources& sources) {
    std::set<fs::path> taken;
    for (content::Pack& pack : sources.packs) {
        std::erase_if(pack.records, [&](const content::RecordText& record) {
            return !taken.insert(identity_of(record.name)).second;
        });
    }
    std::erase_if(sources.approved.records, [&](const content::RecordText& record) {
        return !taken.empty() && taken.contains(identity_of(record.name));
    });
}

content::Sources read_sources(const fs::path& approved, std::span<const fs::path> places) {
    content::Sources sources{.approved = read_pack(approved)};
    std::ranges::transform(places, std::back_inserter(sources.packs), read_pack);
    drop_repeats(sources);
    return sources;
}

}  // namespace files
