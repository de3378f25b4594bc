// The other ways to run, in the hub's panel and in Ship It's: today's track, a seed, practice, and replays to watch or
// race.
#pragma once

#include <memory>

#include "present/common/pages/page.hpp"
#include "present/common/scene.hpp"

namespace present {

std::unique_ptr<Page> daily_page(const Services& services, runner::Mode mode);
std::unique_ptr<Page> seed_page(const Services& services, RunKind kind);
std::unique_ptr<Page> practice_page(const Services& services);
std::unique_ptr<Page> ship_practice_page(const Services& services, RunKind kind);
/// Of both modes.
std::unique_ptr<Page> replays_page(const Services& services);

}  // namespace present
