#include "storage/saved/saved_file.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "files/atomic_file.hpp"
#include "files/json_file.hpp"

namespace storage {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// 0 when the document states none.
double version_of(const Json& document) {
    const Json::json_pointer where("/meta/version");
    return document.contains(where) && document[where].is_number() ? document[where].get<double>() : 0;
}

fs::path free_name_beside(const fs::path& path) {
    fs::path name = fs::path(path) += ".damaged";
    std::error_code ignored;
    for (int number = 2; fs::exists(name, ignored); ++number) {
        name = fs::path(path) += fmt::format(".damaged-{}", number);
    }
    return name;
}

}  // namespace

SavedFile::SavedFile(fs::path path, int version)
    : path_(std::move(path)), version_(version), folder_(path_.parent_path(), files::Descriptor::Mode::folder) {
    // A missing folder has nothing to guard, and on a file system without locks saving is still better than not.
    [[maybe_unused]] const std::error_code ignored = folder_.lock();
}

bool SavedFile::has_been_kept_aside(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::path(path) += ".damaged", ignored);
}

SaveStatus SavedFile::read(const Decoder& decode) {
    for (const fs::path& source : {path_, files::backup_of(path_)}) {
        std::error_code ignored;
        if (fs::status(source, ignored).type() == fs::file_type::not_found) {
            continue;
        }
        Json document;
        std::string damage;
        try {
            document = files::read_json(source);
        } catch (const files::NotJson& error) {
            damage = error.what();
        } catch (const core::InputError& error) {
            return {SaveError::unreadable, error.what()};
        }
        const double version = version_of(document);
        if (version > version_) {
            return {SaveError::newer_version,
                    fmt::format("{}: written by a newer version of the game, so it is left as it is", source.string())};
        }
        if (damage.empty()) {
            const std::string fault = decode(document);
            if (fault.empty() && version >= 1) {
                break;
            }
            damage = fmt::format("{}: {}", source.string(), version >= 1 ? fault : "it has no number at meta.version");
        }
        if (SaveStatus moved = keep_aside(source, damage); !moved.ok()) {
            return moved;
        }
    }
    return {};
}

SaveStatus SavedFile::keep_aside(const fs::path& damaged, const std::string& damage) {
    const fs::path aside = free_name_beside(path_);
    std::error_code error;
    fs::rename(damaged, aside, error);
    if (error) {
        return {SaveError::unreadable, fmt::format("{}. It cannot be moved aside: {}", damage, error.message())};
    }
    kept_aside_.push_back(fmt::format("{}. It is kept as {}", damage, aside.filename().string()));
    return {};
}

SaveStatus SavedFile::write(const nlohmann::ordered_json& body) const {
    nlohmann::ordered_json document = {{"meta", {{"version", version_}}}};
    document.update(body);
    if (const std::error_code error = files::write_atomically(path_, document.dump(2) + '\n')) {
        return {SaveError::write_failed, fmt::format("{}: cannot be written: {}", path_.string(), error.message())};
    }
    return {};
}

}  // namespace storage
