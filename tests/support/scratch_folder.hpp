// A folder of a test's own, which goes when the test ends.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace support {

class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    /// Makes any folders on the way, and returns the file's full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view text) const;
    std::string read(const std::filesystem::path& name) const;

    /// The names directly inside, sorted.
    std::vector<std::string> names() const;

private:
    std::filesystem::path path_;
};

}  // namespace support
