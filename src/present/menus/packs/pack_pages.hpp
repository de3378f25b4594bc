// The tabs of the Packs page. Each reads the services' list of packs as it is in that frame, since files come and go.
#pragma once

#include "present/common/packs.hpp"
#include "present/common/pages/page.hpp"
#include "present/common/scene.hpp"

namespace present {

/// `row` is where each keeps its focus, so that it can be put back after a reload. It must outlive the page.
std::unique_ptr<Page> pack_list_page(const Services& services, int& row);
std::unique_ptr<Page> pack_trials_page(const Services& services, int& row);
std::unique_ptr<Page> pack_faults_page(const Services& services, int& row);
std::unique_ptr<Page> pack_scores_page(const Services& services, int& row);

/// Fills a page that has nothing to list.
void draw_empty_page(const ui::Canvas& canvas, ui::Rect body, std::string_view heading, std::string_view help);

}  // namespace present
