#include "present/menus/tracks/tracks_menu.hpp"

#include "present/common/pages/page.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {

Route track_landing(runner::SharedTrack track) {
    return {.place = Place::tracks_menu, .from = Place::tracks_menu, .track = std::move(track)};
}

TracksMenu::TracksMenu(const Services& services, const Route& route) : services_(&services) {
    services.state.reload();
    up_next_ = first_without_medal();
    last_set_ = up_next_.value_or(Spot()).shelf;
    open_on(route);
    follow_with_backdrop(1);
}

const TrackEntry* TracksMenu::focused() const {
    if (stray_) {
        return &*stray_;
    }
    return shelf().size() > 0 ? &shelf().at(list_.focus()) : nullptr;
}

std::optional<TracksMenu::Spot> TracksMenu::first_without_medal() const {
    for (int set = 0; set < set_count(); ++set) {
        for (int row = 0; row < shelves_[set].size(); ++row) {
            const TrackEntry& entry = shelves_[set].at(row);
            if (entry.playable() && services_->state.medal_on(entry.track->digest()) == referee::Medal::none) {
                return Spot{set, row};
            }
        }
    }
    return std::nullopt;
}

std::optional<TracksMenu::Spot> TracksMenu::find(const Route& route) const {
    const int drafts = index_of(saves::Shelf::drafts);
    const int received = index_of(saves::Shelf::received);
    if (const std::optional<int> row = shelves_[drafts].row_of(route.draft)) {
        return Spot{drafts, *row};
    }
    // The player may well have a draft of what has just been sent, if they sent it themselves.
    for (int turn = 0; route.track && turn <= received; ++turn) {
        const int shelf = just_sent_ ? received - turn : turn;
        if (const std::optional<int> row = shelves_[shelf].row_of(route.track->def())) {
            return Spot{shelf, *row};
        }
    }
    return std::nullopt;
}

void TracksMenu::open_on(const Route& route) {
    just_sent_ = route.track && route.from == Place::tracks_menu;
    const std::optional<Spot> found = find(route);
    if (route.track && !found) {
        stray_ = entry_for(*services_, route.track);
    }
    alone_ = just_sent_ || stray_ || (found && found->shelf == index_of(saves::Shelf::received));
    const Spot usual = route.draft.empty() ? up_next_.value_or(Spot()) : Spot{index_of(saves::Shelf::drafts), 0};
    show(found.value_or(usual));
}

Bookmark TracksMenu::bookmark() const {
    return {.route = Route{.place = Place::tracks_menu}, .tab = shelf_, .row = list_.focus()};
}

void TracksMenu::return_to(const Bookmark& bookmark) {
    show({std::clamp(bookmark.tab, 0, static_cast<int>(shelves_.size()) - 1), bookmark.row});
}

void TracksMenu::show(Spot spot) {
    if (std::exchange(shelf_, spot.shelf) != spot.shelf) {
        shelf_age_ = 0;
        list_ = ui::List({}, 1, 0);
    }
    last_set_ = shelf().kept() ? last_set_ : shelf_;
    list_.recount(shelf().size());
    lay_out();
    list_.focus_on(spot.row);
    make_menu();
}

ui::Response TracksMenu::turn_to(int shelf) {
    const auto count = static_cast<int>(shelves_.size());
    shelf = (shelf + count) % count;
    actions_.forget_deletion();
    show(up_next_ && up_next_->shelf == shelf ? *up_next_ : Spot{shelf, 0});
    return ui::Response::moved;
}

void TracksMenu::make_menu() {
    TrackActions::Buttons buttons;
    std::vector<ui::Button> lead;
    if (const TrackEntry* entry = focused()) {
        buttons = actions_.buttons_for(*entry);
    } else if (shelf().kept() == saves::Shelf::drafts) {
        buttons.main = {actions_.new_track("Build a track")};
    } else if (shelf().kept() == saves::Shelf::received) {
        buttons.main = {actions_.open_code()};
    }
    if (focused() != nullptr && list_only()) {
        const auto enlarge = [this] { alone_ = menu_stale_ = true; };
        buttons.main.resize(std::min<std::size_t>(buttons.main.size(), 1));
        buttons.main.push_back({"Details", enlarge, {}, ui::Button::Style::centred});
        buttons.lesser.clear();
    }
    if (actions_.can_undo() && !alone_) {
        lead = {actions_.undo()};
    } else if (!alone_ && focused() != nullptr && shelf().kept() == saves::Shelf::received) {
        lead = {actions_.open_code()};
    }
    counts_ = {static_cast<int>(buttons.main.size()), static_cast<int>(buttons.lesser.size()),
               static_cast<int>(lead.size())};
    std::vector<ui::Button> all = std::move(buttons.main);
    all.insert(all.end(), buttons.lesser.begin(), buttons.lesser.end());
    all.insert(all.end(), lead.begin(), lead.end());
    if (!alone_) {
        all.push_back(actions_.new_track("+ New track"));
    }
    menu_ = ui::Menu(std::move(all));
    menu_.settle();
    made_for_list_only_ = list_only();
    menu_stale_ = false;
    focus_age_ = 0;
    lay_out();
}

void TracksMenu::lay_out() {
    layout_ = TracksLayout(services_->grid, alone_, counts_.lesser > 0 ? 2 : 1);
    if (!alone_) {
        list_.place(layout_.list, layout_.row_height);
    }
    if (menu_.size() == 0) {
        return;
    }
    ui::Rect room =
        focused() != nullptr ? layout_.buttons : empty_card().grown(-24).take_bottom(layout_.button_height + 8);
    if (counts_.lesser > 0) {
        menu_.place_row(counts_.main, counts_.lesser, room.take_bottom(layout_.button_height, tracks_gap), tracks_gap);
    }
    if (counts_.main > 1) {
        menu_.place(1, room.take_right(0.47f * room.width, tracks_gap));
    }
    if (counts_.main > 0) {
        menu_.place(0, room);
    }
    if (counts_.lead > 0) {
        menu_.place(counts_.main + counts_.lesser, ui::Rect(layout_.lead).take_right(actions_.can_undo() ? 130 : 260));
    }
    if (!alone_) {
        menu_.place(menu_.size() - 1, layout_.new_track);
    }
}

ui::Rect TracksMenu::pager_place(int step) const {
    ui::Rect lead = layout_.lead;
    return step < 0 ? lead.take_left(lead.height) : lead.take_right(lead.height);
}

void TracksMenu::take_in(const TrackActions::Change& change) {
    std::ranges::for_each(shelves_, &TrackShelf::relist);
    if (!change.id.empty()) {
        actions_.forget_deletion();
    }
    const int shelf = index_of(change.shelf);
    const std::optional<int> row = shelves_[shelf].row_of(change.id);
    alone_ = alone_ && row && shelf == shelf_;
    just_sent_ = false;
    stray_.reset();
    show(row ? Spot{shelf, *row} : Spot{shelf_, list_.focus()});
    // So that the press which deleted it, made again, brings it back.
    for (int step = 0; actions_.can_undo() && step < counts_.main + counts_.lesser; ++step) {
        menu_.handle(input::Press{{input::Action::next}});
    }
}

ui::Response TracksMenu::go_back() {
    if (alone_) {
        alone_ = just_sent_ = false;
        stray_.reset();
        make_menu();
    } else {
        services_->go({Place::hub});
    }
    return ui::Response::chosen;
}

ui::Response TracksMenu::handle_header(const input::InputEvent& event) {
    using enum input::Action;
    if (is_press(event, page_back) || is_press(event, page_on) || is_press(event, next)) {
        return turn_to(shelf_ + (is_press(event, page_back) ? -1 : 1));
    }
    if (is_press(event, demonstrate)) {
        menu_.buttons().back().action();
        return ui::Response::chosen;
    }
    for (int shelf = set_count() > 0 ? set_count() - 1 : 0; shelf < std::ssize(shelves_); ++shelf) {
        if (is_click(event, tab_place(tab_of(shelf)))) {
            return turn_to(shelf < set_count() ? last_set_ : shelf);
        }
    }
    for (const int step : {-1, 1}) {
        if (!shelf().kept() && set_count() > 1 && is_click(event, pager_place(step))) {
            return turn_to((shelf_ + step + set_count()) % set_count());
        }
    }
    return ui::Response::none;
}

/// The sets read as one long list. Returns whether the press went past an end of this one.
bool TracksMenu::step_between_sets(const input::Press& press) {
    using enum input::Action;
    const bool past_end = (press.is(down) || press.is(zoom_out)) && list_.focus() == shelf().size() - 1;
    const bool past_top = (press.is(up) || press.is(zoom_in)) && list_.focus() == 0;
    if (past_end || past_top) {
        const int set = (shelf_ + (past_end ? 1 : set_count() - 1)) % set_count();
        show({set, past_end ? 0 : shelves_[set].size() - 1});
    }
    return past_end || past_top;
}

ui::Response TracksMenu::handle_list(const input::InputEvent& event) {
    const auto* press = std::get_if<input::Press>(&event);
    if (press != nullptr && !shelf().kept() && step_between_sets(*press)) {
        return ui::Response::moved;
    }
    const int before = list_.focus();
    const ui::Response response = list_only() ? list_.handle(event) : handle_previewing(list_, event);
    alone_ = response == ui::Response::chosen && list_only();
    if (alone_ || list_.focus() != before) {
        make_menu();
    }
    // A row is no place to restore or delete a track by a stray click.
    if (response == ui::Response::chosen && !alone_ && focused()->playable() &&
        shelf().kept() != saves::Shelf::deleted) {
        menu_.buttons().front().action();
    }
    return response;
}

ui::Response TracksMenu::respond(const input::InputEvent& event) {
    using enum input::Action;
    if (actions_.dialog() != nullptr) {
        return actions_.answer(event);
    }
    if (is_press(event, back) || is_click(event, layout_.close)) {
        return go_back();
    }
    if (alone_) {
        return menu_.size() > 0 ? menu_.handle(event) : ui::Response::none;
    }
    if (const ui::Response response = handle_header(event); response != ui::Response::none) {
        return response;
    }
    const auto* press = std::get_if<input::Press>(&event);
    if (press != nullptr && (press->is(left) || press->is(right))) {
        // In order, since up and down are the list's and could not reach a second row.
        for (int step = press->is(left) ? menu_.size() - 1 : 1; step > 0; --step) {
            menu_.handle(input::Press{{next}});
        }
        return ui::Response::moved;
    }
    if (focused() == nullptr || (press != nullptr && press->is(accept))) {
        return menu_.handle(event);
    }
    const ui::Response response = handle_list(event);
    return response == ui::Response::none && press == nullptr ? menu_.handle(event) : response;
}

void TracksMenu::handle(const input::InputEvent& event) {
    services_->bus.publish(respond(event));
    actions_.open_next_dialog();
    if (const std::optional<TrackActions::Change> change = actions_.take_change()) {
        take_in(*change);
    } else if (menu_stale_) {
        make_menu();
    }
}

/// A place takes a moment to build when it is first seen, so the backdrop waits for the focus to rest.
void TracksMenu::follow_with_backdrop(float seconds) {
    constexpr float rest_seconds = 0.25f;
    focus_age_ += seconds;
    if (const TrackEntry* entry = focused(); entry != nullptr && entry->playable() && focus_age_ >= rest_seconds) {
        backdrop_.move_to(runner::place_named(entry->rules->catalog, entry->track->def().place));
    }
}

void TracksMenu::update(double seconds) {
    const auto passed = static_cast<float>(seconds);
    shelf_age_ += passed;
    if (made_for_list_only_ != list_only()) {
        make_menu();
    }
    lay_out();
    follow_with_backdrop(passed);
    backdrop_.update(passed, services_->settings().comfort.reduced_motion);
    menu_.update(passed);
    if (actions_.dialog() != nullptr) {
        actions_.dialog()->update(passed);
    }
    if (const TrackEntry* entry = focused(); entry != nullptr && verdicts_.work_on(*entry)) {
        services_->state.award_medal(*entry->rules, *verdicts_.of(*entry));
        up_next_ = first_without_medal();
    }
}

}  // namespace present
