// A store in memory whose disk a test can fill and free.
#pragma once

#include "data/saves/store.hpp"

namespace support {

class SometimesFullStore final : public saves::Store {
public:
    std::optional<std::string> read(const std::string& name, std::size_t most) const override {
        return kept_.read(name, most);
    }
    std::error_code write(const std::string& name, std::string_view text, saves::Safety safety) override {
        return full ? std::make_error_code(std::errc::no_space_on_device) : kept_.write(name, text, safety);
    }
    void remove(const std::string& name) override { kept_.remove(name); }
    bool contains(const std::string& name) const override { return kept_.contains(name); }
    std::vector<Entry> list(const std::string& folder) const override { return kept_.list(folder); }

    bool full = true;

private:
    saves::MemoryStore kept_;
};

}  // namespace support
