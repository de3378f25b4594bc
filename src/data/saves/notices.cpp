#include "data/saves/notices.hpp"

#include "engine/core/input_error.hpp"
#include "system/files/atomic_file.hpp"
#include "system/files/paths.hpp"
#include "system/files/text_file.hpp"

namespace saves {

namespace fs = std::filesystem;

Notices::Notices(const fs::path& data_folder, Listener listener)
    : folder_(data_folder / "notices"), listener_(std::move(listener)) {
    std::error_code ignored;
    const std::set<fs::path> stored(fs::directory_iterator(folder_, ignored), {});
    for (const fs::path& file : stored) {
        if (file.extension() != ".txt") {
            continue;
        }
        if (!fs::exists(data_folder / file.stem(), ignored)) {
            fs::remove(file, ignored);
            continue;
        }
        try {
            const std::string notice = files::read_text(file, 1);
            stored_in_[notice] = file;
            add(notice);
        } catch (const core::InputError& error) {
            add(error.what());
        }
    }
}

void Notices::add(const std::string& notice) {
    if (!seen_.insert(notice).second) {
        return;
    }
    shown_.push_back(notice);
    if (listener_) {
        listener_(notice);
    }
}

void Notices::add_about(const fs::path& kept, const std::string& notice) {
    const fs::path file = folder_ / kept.filename() += ".txt";
    files::make_private_folder(folder_);
    if (!files::write_atomically(file, notice, files::Safety::replace)) {
        stored_in_[notice] = file;
    }
    add(notice);
}

void Notices::dismiss_first() {
    if (shown_.empty()) {
        return;
    }
    if (const auto stored = stored_in_.extract(shown_.front())) {
        std::error_code ignored;
        fs::remove(stored.mapped(), ignored);
    }
    shown_.erase(shown_.begin());
}

}  // namespace saves
