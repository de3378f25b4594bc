// The editor's cursor, tools, selection and dealings with the referee. Its edits are in track_editor_edits.cpp.
#include "present/editor/model/track_editor.hpp"

#include <cmath>

#include "sim/referee/tracks/fixes.hpp"

namespace present::editing {
namespace {

Tool slot_for(const Brush& brush) {
    if (brush.item.kind == ItemKind::trail) {
        return Tool::trail;
    }
    return brush.group <= Group::decks ? static_cast<Tool>(static_cast<int>(brush.group) + 1) : Tool::extra;
}

/// What lies under other things is taken hold of last.
int depth_of(ItemKind kind) {
    switch (kind) {
        case ItemKind::trail:
        case ItemKind::boss: return 1;
        case ItemKind::deck:
        case ItemKind::set_piece: return 2;
        default: return 0;
    }
}

}  // namespace

Span Selection::extent() const {
    if (range || items.empty()) {
        return range.value_or(Span{});
    }
    return {items.front().at, std::ranges::max(items, {}, &TrackItem::until).until()};
}

TrackEditor::TrackEditor(const Services& services, const Route& route) : services_(&services), draft_(services, route) {
    // Each slot starts with the first of its kind, or with the plainest hazard if the rules have that.
    constexpr auto plainest = core::words("pr_backlog_low", "pr_backlog_high", "nitpick_wall");
    for (const Brush& brush : brushes_of(catalog(), track().music)) {
        Brush& slot = slots_.at(static_cast<std::size_t>(slot_for(brush)));
        if (slot.name.empty() || std::ranges::count(plainest, brush.item.id) > 0) {
            slot = brush;
        }
    }
    // A player needs a run-up before the first hazard.
    set_cursor(2 * runner::pulses_a_bar);
}

void TrackEditor::update(double seconds) {
    draft_.update(seconds);
    remark_.seconds_left -= seconds;
    if (remark_.seconds_left <= 0) {
        remark_ = {};
    }
    announce_verdict();
}

void TrackEditor::announce_verdict() {
    if (!draft_.judged() || draft_.in_gesture()) {
        return;
    }
    if (!faulted_ && !draft_.judgement().faults.empty()) {
        faulted_ = true;
        sound(EditorSound::fault);
    } else if (faulted_ && draft_.fair()) {
        faulted_ = false;
        sound(EditorSound::fair);
    }
}

void TrackEditor::take_up(const Scraps& scraps) {
    if (unknown_id(catalog(), TrackDef{.place = track().place, .items = scraps.clipboard.items}).empty()) {
        clipboard_ = scraps.clipboard;
    }
    if (!draft_.take_up(scraps.history) && scraps.history.can_undo()) {
        refuse("Your earlier steps cannot be undone, since the packs have changed what they used.");
    }
}

Remark TrackEditor::remark() const {
    if (remark_.text.empty() && !draft_.save_failure().empty()) {
        return {"Not saved, and trying again. " + draft_.save_failure(), true, 1};
    }
    return remark_;
}

void TrackEditor::say(std::string text) {
    remark_ = {std::move(text), false, 3};
}

void TrackEditor::refuse(std::string text) {
    // A drag against a limit is refused at each step.
    if (!draft_.in_gesture() || !remark_.refusal) {
        sound(EditorSound::refused);
    }
    remark_ = {std::move(text), true, 6};
}

void TrackEditor::set_cursor(Pulses at) {
    cursor_ = std::clamp(at, 0, track().length);
    if (mark_) {
        select_range(*mark_, cursor_);
    }
}

void TrackEditor::set_row(int row) {
    row_ = std::clamp(row, event_row, runner::lane_count - 1);
}

Pulses TrackEditor::snapped(double at) const {
    return static_cast<Pulses>(std::lround(at / snap().step)) * snap().step;
}

Pulses TrackEditor::step() const {
    return std::max(snap().step, runner::pulses_a_beat / 16);
}

void TrackEditor::nudge(Pulses by, int rows) {
    if (mark_ || selection_.items.empty()) {
        selection_ = mark_ ? selection_ : Selection{};
        // From between two lines of the grid, it stops at the nearer one that way.
        const Pulses off_grid = cursor_ % snap().step;
        const Pulses from = by < 0 && off_grid > 0 ? cursor_ - off_grid + snap().step : cursor_ - off_grid;
        set_cursor(by == 0 ? cursor_ : from + by);
        set_row(row_ + rows);
        sound(EditorSound::snap);
        return;
    }
    by = std::max(by, -selection_.extent().from);
    Selection next{editor::moved_across(catalog(), editor::moved(selection_.items, by), rows), selection_.range};
    if (next.range) {
        next.range = {next.range->from + by, next.range->until + by};
    }
    const int lanes_moved = next.items.front().lane - selection_.items.front().lane;
    if (reshape(selection_.items, std::move(next), EditorSound::snap)) {
        set_cursor(cursor_ + by);
        set_row(row_ == event_row ? row_ : std::max(row_ + lanes_moved, 0));
    }
}

void TrackEditor::use(const Brush& brush) {
    tool_ = slot_for(brush);
    slots_.at(static_cast<std::size_t>(tool_)) = brush;
}

const Brush* TrackEditor::brush(Tool tool) const {
    const Brush& slot = slots_.at(static_cast<std::size_t>(tool));
    return slot.name.empty() ? nullptr : &slot;
}

TrackItems TrackEditor::ghost(Pulses at, int row) const {
    if (brush() == nullptr || (row == event_row && !is_event(brush()->item.kind))) {
        return {};
    }
    return {put_at(catalog(), brush()->item, std::max(at, 0), row)};
}

const TrackItem* TrackEditor::item_at(double at, int row, double slack) const {
    const TrackItem* found = nullptr;
    std::pair<int, double> best;
    for (const TrackItem& item : track().items) {
        const int depth = depth_of(item.kind);
        const bool painted_over = depth > 0 && brush() != nullptr && brush()->item.kind != item.kind &&
                                  is_event(brush()->item.kind) == is_event(item.kind) && !selection_.has(item);
        const double distance = std::max({item.at - at, at - item.until(), 0.0});
        // The end of a deck is where the next one is put.
        const bool within = depth > 0 ? at >= item.at && at < item.until() : distance <= slack;
        if (within && !painted_over && lies_in(catalog(), item, row, static_cast<Pulses>(at)) &&
            (found == nullptr || std::pair(depth, distance) < best)) {
            found = &item;
            best = {depth, distance};
        }
    }
    return found;
}

const TrackItem* TrackEditor::item_at_cursor() const {
    return item_at(cursor_, row_, step() / 2.0);
}

void TrackEditor::select(TrackItems items, std::optional<Span> range) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
    selection_ = {std::move(items), range};
    covered_.clear();
}

void TrackEditor::select_range(Pulses one_end, Pulses other_end) {
    const Span range{std::clamp(std::min(one_end, other_end), 0, track().length),
                     std::clamp(std::max(one_end, other_end), 0, track().length)};
    select(editor::items_in(track(), range.from, range.until),
           range.length() > 0 ? std::optional(range) : std::nullopt);
}

void TrackEditor::toggle(const TrackItem& item) {
    TrackItems items = selection_.items;
    if (std::erase(items, item) == 0) {
        items.push_back(item);
    }
    select(std::move(items));
}

void TrackEditor::deselect() {
    select({});
    mark_.reset();
}

void TrackEditor::start_marking() {
    if (mark_) {
        return;
    }
    // A range that ends at the cursor is taken up again.
    const Span range = selection_.range.value_or(Span{cursor_, cursor_});
    mark_ = cursor_;
    if (cursor_ == range.from || cursor_ == range.until) {
        mark_ = range.from + range.until - cursor_;
    }
    select_range(*mark_, cursor_);
}

Pulses TrackEditor::time_of(const referee::TrackFault& fault) const {
    return pulse_at(draft_.judgement().track->def().music, fault.at);
}

std::optional<int> TrackEditor::current_fault() const {
    const std::vector<referee::TrackFault>& faults = draft_.judgement().faults;
    const auto distance = [&](const referee::TrackFault& fault) { return std::abs(time_of(fault) - cursor_); };
    if (faults.empty()) {
        return std::nullopt;
    }
    return static_cast<int>(std::ranges::min_element(faults, {}, distance) - faults.begin());
}

void TrackEditor::go_to_fault(int way) {
    std::vector<Pulses> times;
    for (const referee::TrackFault& fault : draft_.judgement().faults) {
        times.push_back(std::min(time_of(fault), track().length));
    }
    if (times.empty()) {
        return;
    }
    if (way < 0) {
        std::ranges::reverse(times);
    }
    const auto next = std::ranges::find_if(times, [&](Pulses time) { return (time - cursor_) * way > 0; });
    deselect();
    set_cursor(next == times.end() ? times.front() : *next);
    sound(EditorSound::snap);
}

bool TrackEditor::can_fix() const {
    const std::optional<int> index = current_fault();
    return draft_.judged() && index && draft_.judgement().faults[*index].fix;
}

std::optional<Span> TrackEditor::faulty_trail() const {
    const std::optional<int> index = current_fault();
    if (!index) {
        return std::nullopt;
    }
    const TrackItem& item = draft_.judgement().track->def().items[draft_.judgement().faults[*index].item];
    return item.kind == ItemKind::trail ? std::optional(Span{item.at, item.until()}) : std::nullopt;
}

void TrackEditor::accept_fix() {
    const std::optional<int> index = current_fault();
    if (!index || !draft_.judged()) {
        return;
    }
    const referee::TrackFault fault = draft_.judgement().faults[*index];
    const Pulses at = time_of(fault);
    if (fault.fix && change(referee::with_fix(track(), fault.item, *fault.fix))) {
        deselect();
        set_cursor(at);
    }
}

}  // namespace present::editing
