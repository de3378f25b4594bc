// The pages of the hub's Logbook: missions, scarves, the codex and lifetime statistics.
#pragma once

#include <memory>

#include "present/common/pages/page.hpp"
#include "present/common/scene.hpp"
#include "present/menus/backdrop.hpp"

namespace present {

/// These two need the services to have a story. Scarves are tried on the Hoppy of `backdrop`.
std::unique_ptr<Page> missions_page(const Services& services);
std::unique_ptr<Page> scarves_page(const Services& services, Backdrop& backdrop);

std::unique_ptr<Page> codex_page(const Services& services);
std::unique_ptr<Page> stats_page(const Services& services, runner::Mode mode);

}  // namespace present
