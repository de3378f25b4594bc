// What a menu may ask of the host besides a picture: to pass on a link or a file, or to fetch a file. Scenes publish
// these, and `game` hands them to the host, which tells the player how it went.
#pragma once

#include <string>

#include "engine/core/text.hpp"

namespace present {

/// Text for the clipboard.
struct Copied {
    std::string text;
};

/// The host puts the address of the site before it. See data/replays/links.hpp.
struct Shared {
    std::string fragment;
};

struct Download {
    core::NamedText file;
};

/// A replay, a pack or exported saves. Whatever is picked is opened as if it had been dropped.
struct FileWanted {};

/// Whatever is on the clipboard is to be opened as a link, for a player who has no keys to paste it with.
struct PasteWanted {};

}  // namespace present
