// Every setting, on the pages that the hub and both pause menus open.
#pragma once

#include "present/common/pages/tabbed_panel.hpp"
#include "present/common/scene.hpp"

namespace present {

TabbedPanel settings_panel(const Services& services);

}  // namespace present
