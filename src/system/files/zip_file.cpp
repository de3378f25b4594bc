#include "system/files/zip_file.hpp"

#include <fmt/core.h>
#include <strings.h>
#include <utf8.h>
#include <zip.h>

#include <algorithm>
#include <array>

#include "engine/core/input_error.hpp"
#include "engine/json/excerpt.hpp"
#include "system/files/text_file.hpp"

namespace files {
namespace {

zip_t* open_archive(const std::filesystem::path& path, std::size_t max_mebibytes) {
    // Opening reads the whole list of entries, so the size is what bounds its time.
    core::require_within_limit(path, std::filesystem::file_size(path), max_mebibytes);
    int code = 0;
    zip_t* const archive = zip_open(path.c_str(), ZIP_RDONLY, &code);
    if (archive != nullptr) {
        return archive;
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string cause = code == ZIP_ER_NOZIP ? "it is cut short, or is not a zip" : zip_error_strerror(&error);
    zip_error_fini(&error);
    throw core::InputError(fmt::format("{}: cannot be read: {}", path.string(), cause));
}

}  // namespace

bool is_zip(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) &&
           (strcasecmp(path.extension().c_str(), ".zip") == 0 || read_start(path, 4) == "PK\3\4");
}

ZipFile::ZipFile(const std::filesystem::path& path, std::size_t max_mebibytes)
    : path_(path), archive_(open_archive(path, max_mebibytes), zip_discard) {}

std::size_t ZipFile::entry_count() const {
    return zip_get_num_entries(archive_.get(), 0);
}

std::string ZipFile::name(std::size_t entry) const {
    // The library turns the old DOS code page, in which Windows writes names, into UTF-8.
    const char* const written = zip_get_name(archive_.get(), entry, ZIP_FL_ENC_GUESS);
    std::string text = utf8::replace_invalid(std::string(written != nullptr ? written : ""));
    std::ranges::replace(text, '\\', '/');
    return json::excerpt(text, text.size());
}

std::string ZipFile::read_start(std::size_t entry, std::size_t most_bytes) const {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), entry, 0), zip_fclose);
    if (!file) {
        const bool locked = zip_error_code_zip(zip_get_error(archive_.get())) == ZIP_ER_NOPASSWD;
        refuse(entry, locked ? "it has a password; zip it without one" : zip_strerror(archive_.get()));
    }
    std::string bytes;
    std::array<char, 16384> block{};
    while (bytes.size() < most_bytes) {
        const zip_int64_t count =
            zip_fread(file.get(), block.data(), std::min(block.size(), most_bytes - bytes.size()));
        if (count < 0) {
            refuse(entry, fmt::format("the zip is damaged ({})", zip_file_strerror(file.get())));
        }
        if (count == 0) {
            break;
        }
        bytes.append(block.data(), count);
    }
    return bytes;
}

void ZipFile::refuse(std::size_t entry, std::string_view cause) const {
    throw core::InputError(fmt::format("{}/{}: cannot be read: {}", path_.string(), name(entry), cause));
}

}  // namespace files
