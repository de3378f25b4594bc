// Saved data as the files of one folder, which the first write makes. A symbolic link is written through, one that
// leads to nothing is left alone, and the backup that a crash left is read in place of a missing file.
#pragma once

#include <filesystem>

#include "data/saves/store.hpp"

namespace files {

/// `$XDG_DATA_HOME/corridor`, or its standard place under the home folder. Throws core::InputError if neither is set.
std::filesystem::path default_data_folder();

std::shared_ptr<saves::Store> folder_store(const std::filesystem::path& folder);

}  // namespace files
