// An open POSIX file or folder, for the two things that streams cannot do: sync to the disk, and lock.
#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace files {

/// If opening fails, every operation reports why.
class Descriptor {
public:
    enum class Mode { folder, new_file };

    Descriptor(const std::filesystem::path& path, Mode mode);
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    std::error_code write(std::string_view bytes) const;

    /// Returns once the disk holds what was written, or for a folder its renames.
    std::error_code sync() const;

    /// Waits for every other process that locked the same path. Closing unlocks, and so does a crash.
    std::error_code lock() const;

private:
    int number_;
    std::error_code open_error_;
};

}  // namespace files
