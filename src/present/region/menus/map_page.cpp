#include "present/region/menus/map_page.hpp"

#include <fmt/core.h>

#include "present/region/hud/icons.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

struct MapLayout {
    ui::Rect picture;  ///< Square.
    ui::Rect heading;
    ui::Rect list;
    ui::Rect action;
};

MapLayout map_layout(const ui::Grid& grid) {
    constexpr float rim = 6;
    ui::Rect room = sheet_layout(grid).body;
    const float side = grid.upright() ? std::min(room.width, room.height - 330) : room.height;
    const ui::Rect strip = grid.upright() ? room.take_top(side, 6) : room.take_left(side, 24);
    room.take_right(8);
    const ui::Rect heading = room.take_top(36, 4);
    const ui::Rect action = room.take_bottom(grid.target(), 8);
    return {strip.at_most(side, side).grown(-rim), heading, room, action};
}

}  // namespace

MapPage::MapPage(const ui::Grid& grid, RegionDriver& driver, const MapImage& map_image)
    : Sheet(grid), driver_(&driver), region_(&driver.region()), map_image_(&map_image) {
    const region::RegionDef& here = region_->land().record();
    const auto add = [&](const region::RegionDef& record) {
        for (const region::Spot& spot : record.spots) {
            if (!spot.name.empty() && (&record == &here || found(spot))) {
                landmarks_.push_back({&spot, &record});
            }
        }
    };
    add(here);
    for (const auto& [id, record] : region_->content().regions) {
        if (id != here.id) {
            add(as_it_stands(record, region_->content(), region_->progress()));
        }
    }
    std::ranges::stable_sort(landmarks_, {}, [&](const Landmark& landmark) { return !found(*landmark.spot); });
    list_.recount(static_cast<int>(landmarks_.size()));
    list_.tap_to_focus();
    lay_out();
    // It opens on this region, even if nothing has been found in it yet.
    const auto first_here = std::ranges::find(landmarks_, &here, &Landmark::region);
    list_.focus_on(first_here == landmarks_.end() ? 0 : static_cast<int>(first_here - landmarks_.begin()));
}

const region::RegionDef& MapPage::shown_region() const {
    return landmarks_.empty() ? region_->land().record() : *landmarks_[list_.focus()].region;
}

MapWindow MapPage::window() const {
    constexpr float share_shown = 0.92f;  // The rest is cliff.
    const ui::Rect frame = map_layout(grid()).picture;
    return {.frame = frame, .scale = frame.width / (share_shown * shown_region().size)};
}

void MapPage::lay_out() {
    list_.place(map_layout(grid()).list, grid().target());
    if (!shows_here()) {
        elsewhere_.try_emplace(&shown_region(), shown_region());
    }
}

std::optional<int> MapPage::clicked_on_picture(const input::InputEvent& event) const {
    if (!ui::is_click(event, window().frame)) {
        return std::nullopt;
    }
    const auto& click = std::get<input::Pointer>(event);
    std::optional<int> nearest;
    float least = 0.75f * grid().target();
    for (int row = 0; row < std::ssize(landmarks_); ++row) {
        const float miss = glm::distance(window().clamped(landmarks_[row].spot->at), ui::vec2(click.x, click.y));
        if (landmarks_[row].region == &shown_region() && miss < least) {
            least = miss;
            nearest = row;
        }
    }
    return nearest;
}

ui::Response MapPage::handle(const input::InputEvent& event) {
    ui::Response response = list_.handle(event);
    if (const std::optional<int> row = clicked_on_picture(event)) {
        response = *row == list_.focus() ? ui::Response::chosen : ui::Response::moved;
        list_.focus_on(*row);
    }
    lay_out();
    if (response != ui::Response::chosen) {
        return response;
    }
    const region::Id& landmark = landmarks_[list_.focus()].spot->id;
    if (!region_->can_travel_to(landmark)) {
        return ui::Response::none;
    }
    driver_->command(&region::Region::travel, landmark);
    return close();
}

void MapPage::draw_picture(const ui::Canvas& canvas) const {
    const MapWindow view = window();
    const ui::Rect frame = view.frame;
    canvas.panel(frame.grown(6), colors::straw, 8);
    (shows_here() ? *map_image_ : elsewhere_.at(&shown_region()).image).draw(canvas, view);
    draw_edged(canvas, arrowhead(), frame.at(1, 0) + ui::vec2(-28, 50), 10, colors::cream);
    canvas.text(frame.at(1, 0) + ui::vec2(-28, 22), "N", ui::outlined(ui::body(20, colors::cream, ui::Align::centre)));
    if (!landmarks_.empty()) {
        canvas.ring(view.clamped(landmarks_[list_.focus()].spot->at), 17, 4, ui::accent);
    }
    if (shows_here()) {
        draw_map_marks(canvas, view, *region_);
    } else {
        draw_landmarks(canvas, view, shown_region(), region_->progress());
    }
    draw_names(canvas, view);
}

void MapPage::draw_action(const ui::Canvas& canvas, ui::Rect place) const {
    const region::Spot* spot = landmarks_.empty() ? nullptr : landmarks_[list_.focus()].spot;
    if (spot != nullptr && region_->can_travel_to(spot->id)) {
        draw_sheet_action(canvas, place, "Travel");
        if (!sheet_layout(grid()).compact && canvas.device() != input::Device::touch) {
            canvas.fitted_text(place.centre(), "Choose a landmark to travel there.",
                               ui::body(ui::small_text, colors::straw, ui::Align::centre), place.width);
        }
        return;
    }
    if (spot != nullptr) {
        const std::string_view hindrance =
            region_->in_fight() ? "No travelling in a fight." : "No travelling just now.";
        canvas.fitted_text(place.centre(), found(*spot) ? hindrance : "Find it first to travel there.",
                           ui::body(ui::small_text, colors::gold, ui::Align::centre), place.width);
    }
    draw_sheet_prompts(canvas, {ui::choose_prompt, close_prompt});
}

void MapPage::draw(const ui::Canvas& canvas) const {
    const MapLayout layout = map_layout(grid());
    const std::vector<region::Spot>& spots = shown_region().spots;
    const auto named = [](const region::Spot& spot) { return !spot.name.empty(); };
    const auto count = std::ranges::count_if(spots, [&](const auto& spot) { return named(spot) && found(spot); });
    draw_picture(canvas);
    canvas.fitted_text(layout.heading.at(0, 0.5f), shown_region().name, ui::display(26, colors::cream),
                       layout.heading.width - 106);
    canvas.text(layout.heading.at(1, 0.5f), fmt::format("{} / {}", count, std::ranges::count_if(spots, named)),
                ui::mono(ui::small_text, colors::straw, ui::Align::right));
    list_.draw(canvas, colors::timber, [&](int index, ui::Rect row, ui::Color ink) {
        const auto& [spot, record] = landmarks_[index];
        row = row.at_most(row.width - 28, 42);
        if (record != &region_->land().record()) {
            canvas.fitted_text(row.take_bottom(21).at(0, 0.5f), record->name,
                               ui::body(ui::small_text, index == list_.focus() ? ink : colors::straw), row.width);
        }
        canvas.fitted_text(row.at(0, 0.5f), found(*spot) ? spot->name : "?", ui::body(19, ink), row.width);
    });
    draw_action(canvas, layout.action);
}

/// Each goes above its landmark, or failing that below. One with no room is left out until it has the focus.
void MapPage::draw_names(const ui::Canvas& canvas, const MapWindow& window) const {
    constexpr gfx::TextStyle style = ui::outlined(ui::body(ui::small_text, colors::cream, ui::Align::centre));
    std::vector<ui::Rect> taken{ui::centred(window.frame.at(1, 0) + ui::vec2(-28, 36), 24, 50)};
    if (shows_here()) {
        taken.push_back(ui::centred(window.clamped(region::plan_of(region_->hero().body().position)), 14, 16));
    }
    std::vector<const region::Spot*> spots;
    for (std::size_t turn = 0; turn < landmarks_.size(); ++turn) {
        const Landmark& landmark = landmarks_[(list_.focus() + turn) % landmarks_.size()];
        if (landmark.region == &shown_region()) {
            spots.push_back(landmark.spot);
            taken.push_back(ui::centred(window.clamped(landmark.spot->at), 14, 16));
        }
    }
    for (const region::Spot* each : spots) {
        const region::Spot& spot = *each;
        const float width = std::min(canvas.width(spot.name, style), 220.0f);
        const ui::vec2 inset{width / 2 + 6, 14};
        for (const float drop : {-22.0f, 22.0f, -40.0f}) {
            const ui::vec2 centre = glm::clamp(window.point_of(spot.at) + ui::vec2(0, drop),
                                               window.frame.at(0, 0) + inset, window.frame.at(1, 1) - inset);
            const ui::Rect place = ui::centred(centre, width + 8, 20);
            if (found(spot) && std::ranges::none_of(taken, [&](ui::Rect other) { return other.overlaps(place); })) {
                canvas.fitted_text(centre, spot.name, style, width);
                taken.push_back(place);
                break;
            }
        }
    }
}

}  // namespace present
