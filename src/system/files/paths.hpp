// Questions about paths that std::filesystem leaves open: where a link leads, and whether a folder can be written.
#pragma once

#include <filesystem>
#include <optional>
#include <system_error>

namespace files {

/// The file at the end of the symbolic links that start at `path`, whether or not it exists.
std::filesystem::path link_target(std::filesystem::path path);

/// The symbolic link, be it `path` or one of its folders, that leads to nothing.
std::optional<std::filesystem::path> broken_link_in(const std::filesystem::path& path);

/// Why nothing could be written in `folder`, which need not exist yet. It changes nothing.
std::error_code obstacle_to_writing(const std::filesystem::path& folder);

/// Makes whichever folders of the path are missing, for their owner alone. Those that exist are left as they are, as
/// the XDG specification asks. A failure shows when a file is written there.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace files
