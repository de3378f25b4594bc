// Every setting, on the pages that the hub and both pause menus open.
#pragma once

#include "scenes/pages/binder.hpp"
#include "scenes/scene.hpp"

namespace scenes {

Binder settings_binder(const Services& services);

}  // namespace scenes
