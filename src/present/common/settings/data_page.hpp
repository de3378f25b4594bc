// The page of settings that moves saves and packs in and out. Sends Download, FileWanted and PacksWanted.
#pragma once

#include <memory>

#include "present/common/pages/page.hpp"
#include "present/common/scene.hpp"

namespace present {

std::unique_ptr<Page> data_page(const Services& services);

}  // namespace present
