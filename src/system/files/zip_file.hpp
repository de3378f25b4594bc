// A zip archive, open for reading into memory. Nothing is ever unpacked onto the disk, so no name in it can do harm.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>

struct zip;

namespace files {

/// Whether it is a regular file that is named *.zip, or that begins as a zip does.
bool is_zip(const std::filesystem::path& path);

class ZipFile {
public:
    /// Throws core::InputError if it is not a whole zip, or is longer than `max_mebibytes`.
    ZipFile(const std::filesystem::path& path, std::size_t max_mebibytes);

    std::size_t entry_count() const;

    /// Printable UTF-8, with / between folders whatever system wrote it. A folder's own entry ends with one.
    std::string name(std::size_t entry) const;

    /// Up to `most_bytes` of the entry, whatever size the archive claims for it. Throws core::InputError if it is
    /// damaged, needs a password, or is compressed in an unknown way.
    std::string read_start(std::size_t entry, std::size_t most_bytes) const;

private:
    [[noreturn]] void refuse(std::size_t entry, std::string_view cause) const;

    std::filesystem::path path_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace files
