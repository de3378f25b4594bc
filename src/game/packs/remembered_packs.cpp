#include "game/packs/remembered_packs.hpp"

#include <fmt/core.h>

#include "engine/core/input_error.hpp"
#include "game/packs/pack_entry.hpp"

namespace game {
namespace {

constexpr const char* switched_on_file = "packs_on.txt";

std::set<std::string> read_switched_on(const saves::Store& store) {
    std::set<std::string> names;
    for (std::string& line : lines_of(store.read(switched_on_file, 1).value_or(""))) {
        std::erase(line, '\r');
        names.insert(std::move(line));
    }
    names.erase("");
    return names;
}

}  // namespace

std::set<std::string> packs_switched_on(const saves::Store& store) {
    try {
        return read_switched_on(store);
    } catch (const core::InputError&) {
        return {};
    }
}

void remember_pack(saves::Store& store, const std::string& name, bool on) {
    const std::shared_ptr<void> lock = store.lock(switched_on_file, saves::Store::Intent::write);
    std::set<std::string> names = read_switched_on(store);
    names.erase(name);
    if (on) {
        names.insert(name);
    }
    std::string text;
    for (const std::string& one : names) {
        text += one + "\n";
    }
    if (const std::error_code error = store.write(switched_on_file, text, saves::Safety::replace)) {
        throw core::InputError(fmt::format("The choice lasts only until you quit, because {} cannot be written: {}",
                                           store.location_of(switched_on_file), error.message()));
    }
}

}  // namespace game
