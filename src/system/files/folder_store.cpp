#include "system/files/folder_store.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>

#include "system/files/atomic_file.hpp"
#include "system/files/descriptor.hpp"
#include "system/files/paths.hpp"
#include "system/files/text_file.hpp"

namespace files {
namespace {

namespace fs = std::filesystem;

std::filesystem::path path_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

bool is_missing(const fs::path& path) {
    std::error_code ignored;
    return fs::status(path, ignored).type() == fs::file_type::not_found;
}

class FolderStore final : public saves::Store {
public:
    explicit FolderStore(const fs::path& folder) : folder_(fs::absolute(folder)) {}

    std::optional<std::string> read(const std::string& name, std::size_t max_mebibytes) const override {
        const fs::path path = folder_ / name;
        for (const fs::path& source : {path, backup_of(path)}) {
            if (!is_missing(source)) {
                return read_text(source, max_mebibytes);
            }
        }
        if (const std::optional<fs::path> link = broken_link_in(path)) {
            throw core::InputError(
                fmt::format("{} is a link to {}, which is not there. What was saved there is untouched, and nothing "
                            "more is saved until it is back",
                            link->string(), link_target(*link).string()));
        }
        return std::nullopt;
    }

    std::error_code write(const std::string& name, std::string_view text, saves::Safety safety) override {
        make_private_folder((folder_ / name).parent_path());
        return write_atomically(folder_ / name, text, safety);
    }

    void remove(const std::string& name) override {
        std::error_code ignored;
        fs::remove(folder_ / name, ignored);
    }

    bool contains(const std::string& name) const override { return !is_missing(folder_ / name); }

    std::vector<Entry> list(const std::string& folder) const override {
        std::vector<Entry> entries;
        std::error_code ignored;
        for (const fs::directory_entry& file : fs::directory_iterator(folder_ / folder, ignored)) {
            if (file.is_regular_file(ignored)) {
                const auto written_at = std::chrono::file_clock::to_sys(file.last_write_time(ignored));
                entries.push_back({file.path().filename().string(), std::chrono::system_clock::to_time_t(written_at)});
            }
        }
        return entries;
    }

    std::shared_ptr<void> lock(const std::string& name, Intent intent) const override {
        // Or two copies that both began without a folder would each find nothing to lock.
        if (intent == Intent::write) {
            make_private_folder((folder_ / name).parent_path());
        }
        auto folder = std::make_shared<Descriptor>(link_target(folder_ / name).parent_path(), Descriptor::Mode::folder);
        // On a file system without locks, saving is still better than not.
        [[maybe_unused]] const std::error_code ignored = folder->lock();
        return folder;
    }

    std::error_code obstacle_to_writing() const override { return files::obstacle_to_writing(folder_); }

    std::string location_of(const std::string& name) const override {
        return (name.empty() ? folder_ : folder_ / name).string();
    }

private:
    fs::path folder_;
};

}  // namespace

std::filesystem::path default_data_folder() {
    // The XDG specification says to ignore a relative path.
    if (const auto data_home = path_in_environment("XDG_DATA_HOME"); data_home.is_absolute()) {
        return data_home / "corridor";
    }
    if (const auto home = path_in_environment("HOME"); !home.empty()) {
        return home / ".local/share/corridor";
    }
    throw core::InputError("neither XDG_DATA_HOME nor HOME is set: say where to save with --data-dir");
}

std::shared_ptr<saves::Store> folder_store(const std::filesystem::path& folder) {
    return std::make_shared<FolderStore>(folder);
}

}  // namespace files
