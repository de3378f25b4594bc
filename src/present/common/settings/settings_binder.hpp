// Every setting, on the pages that the hub and both pause menus open.
#pragma once

#include "present/common/pages/binder.hpp"
#include "present/common/scene.hpp"

namespace present {

Binder settings_binder(const Services& services);

}  // namespace present
