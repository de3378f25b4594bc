#include "data/saves/notices.hpp"

#include <algorithm>

#include "engine/core/input_error.hpp"

namespace saves {
namespace {

constexpr std::string_view notice_extension = ".txt";

std::string notice_file(const std::string& kept) {
    return ("notices/" + kept).append(notice_extension);
}

}  // namespace

Notices::Notices(Store& store, Listener listener) : store_(&store), listener_(std::move(listener)) {
    std::vector<Store::Entry> stored = store.list("notices");
    for (const Store::Entry& file : store.list("notices/boards")) {
        stored.push_back({"boards/" + file.name});
    }
    std::erase_if(stored, [](const Store::Entry& file) { return !file.name.ends_with(notice_extension); });
    std::ranges::sort(stored, {}, &Store::Entry::name);
    for (const Store::Entry& file : stored) {
        const std::string kept = file.name.substr(0, file.name.size() - notice_extension.size());
        if (!store.contains(kept)) {
            store.remove(notice_file(kept));
            continue;
        }
        try {
            if (const std::optional<std::string> notice = store.read(notice_file(kept), 1)) {
                stored_in_[*notice] = notice_file(kept);
                add(*notice);
            }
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

void Notices::add_about(const std::string& kept, const std::string& notice) {
    if (!store_->write(notice_file(kept), notice, Safety::replace)) {
        stored_in_[notice] = notice_file(kept);
    }
    add(notice);
}

void Notices::dismiss_first() {
    if (shown_.empty()) {
        return;
    }
    if (const auto stored = stored_in_.extract(shown_.front())) {
        store_->remove(stored.mapped());
    }
    shown_.erase(shown_.begin());
}

}  // namespace saves
