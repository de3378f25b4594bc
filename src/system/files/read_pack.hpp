// Reads content packs from the disk into memory. A pack is a folder, a zip, or one record.
#pragma once

#include <filesystem>
#include <span>

#include "system/files/pack_builder.hpp"

namespace files {

/// content/approved, beside the running program.
std::filesystem::path shipped_folder();

/// content/rulesets, beside it. The pack has no files if there is no such folder.
content::Pack read_shipped_rulesets();

/// Its records at any depth, sorted by name. Throws core::InputError if it cannot be listed, holds no records, or is
/// past a limit.
content::Pack read_pack(const std::filesystem::path& place);

/// The same for every way of spelling a file's path.
std::filesystem::path identity_of(const std::filesystem::path& name);

/// A file that several of them lead to stays part of the first pack that has it, and not among the approved.
void drop_repeats(content::Sources& sources);

/// With no repeats.
content::Sources read_sources(const std::filesystem::path& approved, std::span<const std::filesystem::path> places);

}  // namespace files
