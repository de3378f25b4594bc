#include "app/output_files.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/input_error.hpp"

namespace app {

void write_output(const std::filesystem::path& file, std::string_view text) {
    std::ofstream stream(file, std::ios::binary);
    if (!(stream << text << std::flush)) {
        const std::string cause = std::generic_category().message(errno);
        throw core::InputError(fmt::format("{}: cannot be written: {}", file.string(), cause));
    }
}

void make_output_folder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw core::InputError(fmt::format("{}: cannot make the folder: {}", folder.string(), error.message()));
    }
}

}  // namespace app
