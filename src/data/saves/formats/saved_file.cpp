#include "data/saves/formats/saved_file.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "system/files/atomic_file.hpp"
#include "engine/json/json.hpp"
#include "system/files/paths.hpp"
#include "system/files/text_file.hpp"

namespace saves {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr std::size_t largest_saved_mebibytes = 1;

/// A file that states none is taken to be of today's.
double version_of(Members& file) {
    const std::optional<Member> meta = file.find("meta");
    const std::optional<Member> version = meta ? Members(*meta).find("version") : std::nullopt;
    return version ? version->number().value_or(0) : 0;
}

bool holds_text(const fs::path& path, const std::string& text) {
    try {
        return files::read_text(path, largest_saved_mebibytes) == text;
    } catch (const core::InputError&) {
        return false;
    }
}

/// The first of NAME.SUFFIX, NAME.SUFFIX-2 and so on that is free or already holds this text.
fs::path name_beside(const fs::path& path, std::string_view suffix, const std::string& text) {
    fs::path name = fs::path(path) += fmt::format(".{}", suffix);
    std::error_code ignored;
    for (int number = 2; fs::exists(name, ignored) && !holds_text(name, text); ++number) {
        name = fs::path(path) += fmt::format(".{}-{}", suffix, number);
    }
    return name;
}

std::string listed(std::span<const std::string> faults) {
    const std::size_t shown = std::min<std::size_t>(faults.size(), 6);
    const std::string rest = shown < faults.size() ? fmt::format("; and {} more", faults.size() - shown) : "";
    return fmt::format("{}{}", fmt::join(faults.first(shown), "; "), rest);
}

SaveStatus write_failure(const fs::path& path, const std::error_code& error) {
    return {SaveError::write_failed, fmt::format("{}: cannot be written: {}", path.string(), error.message())};
}

}  // namespace

struct SavedFile::Reading {
    SaveStatus status;  ///< Why the file must be left alone.
    std::string text;
    std::optional<Json> document;
    std::string damage;  ///< Why there is no document, though there is text.
};

SavedFile::SavedFile(fs::path path, int version, Contents contents, Notices& notices)
    : path_(std::move(path)),
      last_good_(path_.parent_path() / "last-good" / path_.filename()),
      version_(version),
      contents_(std::move(contents)),
      notices_(&notices),
      folder_(files::link_target(path_).parent_path(), files::Descriptor::Mode::folder) {
    // A missing folder has nothing to guard, and on a file system without locks saving is still better than not.
    [[maybe_unused]] const std::error_code ignored = folder_.lock();
}

bool SavedFile::has_been_kept_aside(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::path(path) += ".damaged", ignored);
}

SavedFile::Reading SavedFile::open(const fs::path& source) const {
    Reading reading;
    if (const std::optional<fs::path> link = files::broken_link_in(source)) {
        return {{SaveError::unreadable,
                 fmt::format("{} is a link to {}, which is not there. Nothing is saved through it until that is back",
                             link->string(), files::link_target(*link).string())}};
    }
    try {
        reading.text = files::read_text(source, largest_saved_mebibytes);
    } catch (const core::InputError& error) {
        return {{SaveError::unreadable, error.what()}};
    }
    try {
        reading.document = json::parse_json(reading.text, source.string());
    } catch (const core::InputError& error) {
        reading.damage = error.what();
        return reading;
    }
    Findings findings;
    Members file({*reading.document, findings});
    if (!findings.faults.empty()) {
        return {.text = reading.text, .damage = fmt::format("{}: {}", source.string(), findings.faults.front())};
    }
    if (version_of(file) > version_) {
        return {{SaveError::newer_version,
                 fmt::format("{}: written by a newer version of the game, so it is left as it is", source.string())}};
    }
    return reading;
}

Findings SavedFile::decode(const Json& document) {
    Findings findings;
    Members file({document, findings});
    version_of(file);
    contents_.decode(file);
    for (const auto& [pointer, text] : findings.foreign) {
        foreign_[pointer] = text;
    }
    return findings;
}

SaveStatus SavedFile::read() {
    const auto is_there = [](const fs::path& path) {
        std::error_code ignored;
        return fs::status(path, ignored).type() != fs::file_type::not_found;
    };
    const bool after_crash = !is_there(path_) && is_there(files::backup_of(path_));
    if (!is_there(path_) && !after_crash && !files::broken_link_in(path_)) {
        return {};
    }
    const Reading reading = open(after_crash ? files::backup_of(path_) : path_);
    if (!reading.status.ok()) {
        return {reading.status.error, fmt::format("{}.{}", reading.status.message, fall_back(reading))};
    }
    if (!reading.document) {
        return recover(reading, reading.damage);
    }
    const Findings findings = decode(*reading.document);
    for (const auto& [pointer, text] : findings.foreign) {
        notices_->add(fmt::format("{}: {} is an unknown name, so it has no effect.", path_.string(),
                                  json::shown(pointer.substr(1))));
    }
    if (!findings.faults.empty()) {
        return recover(reading, fmt::format("{}: {}", path_.string(), listed(findings.faults)));
    }
    keep_as_last_good(reading.text);
    commented_ = Json::accept(reading.text) ? "" : reading.text;
    return {};
}

std::string SavedFile::fall_back(const Reading& reading) {
    // What a newer version wrote is not an accident, and an older copy would only mislead.
    const bool newer = reading.status.error == SaveError::newer_version;
    for (const fs::path& source : {files::backup_of(path_), last_good_}) {
        contents_.clear();
        const std::optional<Json> copy = newer ? std::nullopt : open(source).document;
        if (!copy || !decode(*copy).faults.empty()) {
            continue;
        }
        if (reading.document) {
            decode(*reading.document);
            return " The rest of the file is in use, and the last good copy fills in what was wrong.";
        }
        return fmt::format(" The last good copy is in use: {}.", contents_.summary());
    }
    contents_.clear();
    if (reading.document) {
        decode(*reading.document);
        return " The rest of the file is in use.";
    }
    const bool damaged = reading.status.ok();
    return (damaged ? " There is no earlier copy to restore." : "") + contents_.assume_safest();
}

SaveStatus SavedFile::recover(const Reading& reading, const std::string& damage) {
    const std::string story = fmt::format("{}.{}", damage, fall_back(reading));
    const fs::path aside = name_beside(path_, "damaged", reading.text);
    if (const std::error_code error = files::write_atomically(aside, reading.text, files::Safety::replace)) {
        constexpr std::string_view left = "Nothing is saved to the file, since it cannot be kept aside";
        return {SaveError::unreadable, fmt::format("{} {}: {}", story, left, error.message())};
    }
    notices_->add_about(aside, fmt::format("{} Your version is kept as {}. To get it back, quit the game, correct that "
                                           "file, and copy it over {}.",
                                           story, aside.filename().string(), path_.filename().string()));
    return write();
}

SaveStatus SavedFile::write() {
    if (!commented_.empty()) {
        const fs::path aside = name_beside(path_, "commented", commented_);
        if (const std::error_code error = files::write_atomically(aside, commented_, files::Safety::replace)) {
            return write_failure(aside, error);
        }
        notices_->add_about(aside, fmt::format("{} has been saved without its comments. Your version is kept as {}.",
                                               path_.string(), aside.filename().string()));
    }
    nlohmann::ordered_json document = {{"meta", {{"version", version_}}}};
    document.update(contents_.encode());
    for (const auto& [pointer, text] : foreign_) {
        document[nlohmann::ordered_json::json_pointer(pointer)] = nlohmann::ordered_json::parse(text);
    }
    const std::string text = document.dump(2) + '\n';
    if (const std::error_code error = files::write_atomically(path_, text)) {
        return write_failure(path_, error);
    }
    keep_as_last_good(text);
    return {};
}

/// A failure is of no account, since the file itself is sound and the next read tries again.
void SavedFile::keep_as_last_good(const std::string& text) const {
    if (!holds_text(last_good_, text)) {
        files::make_private_folder(last_good_.parent_path());
        files::write_atomically(last_good_, text, files::Safety::unsynced);
    }
}

}  // namespace saves
