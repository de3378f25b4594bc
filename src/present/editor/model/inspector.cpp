#include "present/editor/model/inspector.hpp"

#include <fmt/core.h>

#include "sim/runner/tracks/track_limits.hpp"

namespace present::editing {
namespace {

using runner::Button;

/// The least time between two presses of a trail that is drawn by hand.
constexpr Pulses press_spacing = runner::pulses_a_beat / 4;

TrackItem having(TrackItem item, int TrackItem::* member, int value) {
    item.*member = value;
    return item;
}

/// The next multiple of `step`, and `least` after `most`.
int stepped(int value, int step, int least, int most) {
    const int next = (value / step + 1) * step;
    return next > most ? least : next;
}

void add_deck_properties(const TrackItem& deck, std::vector<Property>& properties) {
    constexpr int height_step = 6;
    const auto metres = [](int tenths) { return fmt::format("{:.1f} m", tenths / 10.0); };
    const bool flat = deck.from_height == deck.height;
    TrackItem higher = having(deck, &TrackItem::height,
                              stepped(deck.height, height_step, flat ? height_step : 0, runner::max_deck_height));
    higher.from_height = flat ? higher.height : deck.from_height;
    properties.push_back({flat ? "Height" : "To", metres(deck.height), higher});
    properties.push_back(
        {"From", metres(deck.from_height),
         having(deck, &TrackItem::from_height, stepped(deck.from_height, height_step, 0, runner::max_deck_height))});
    TrackItem wider = having(deck, &TrackItem::lanes, stepped(deck.lanes, 1, 1, runner::lane_count));
    wider.lane = std::min(wider.lane, runner::lane_count - wider.lanes);
    properties.push_back({"Lanes", std::to_string(deck.lanes), wider});
    properties.push_back({"Speed", deck.speed == 0 ? "Still" : fmt::format("{} m/s", deck.speed),
                          having(deck, &TrackItem::speed, stepped(deck.speed, 4, 0, runner::max_deck_speed))});
    const auto model = std::ranges::find(runner::deck_models, deck.id) - runner::deck_models.begin();
    const auto next_model = static_cast<std::size_t>(deck.id.empty() ? 0 : model + 1);
    TrackItem restyled = deck;
    restyled.id = next_model < runner::deck_models.size() ? runner::deck_models.at(next_model) : "";
    properties.push_back({"Look", deck.id.empty() ? "auto" : deck.id, restyled});
}

Property press_property(const TrackEditor& editor, const TrackItem& trail, const char* name, Button button) {
    const Pulses after = std::clamp(editor.cursor() - trail.at, 1, trail.length - 1);
    const Pulses reach = std::max(editor.step() / 2, press_spacing / 2);
    TrackItem next = trail;
    const auto here = [&](const runner::TrailPress& press) {
        return press.button == button && std::abs(press.after - after) <= reach;
    };
    if (std::erase_if(next.presses, here) > 0) {
        return {name, "Remove", next};
    }
    // No two presses may come at once.
    Pulses free = after;
    while (std::ranges::count(next.presses, free, &runner::TrailPress::after) > 0) {
        free += press_spacing / 2;
    }
    next.presses.push_back({free, button});
    std::ranges::sort(next.presses);
    return {name, "Add", next};
}

bool in_flight(const TrackEditor& editor, Pulses at) {
    return std::ranges::any_of(editor.track().items, [&](const TrackItem& item) {
        return item.kind == ItemKind::set_piece && item.at <= at && at < item.until() &&
               set_piece_named(editor.catalog(), item.id)->handling.flying;
    });
}

}  // namespace

std::vector<Property> properties_of(const TrackEditor& editor) {
    std::vector<Property> properties;
    if (editor.selection().single() == nullptr) {
        return properties;
    }
    const TrackItem& item = *editor.selection().single();
    constexpr int top_level = runner::level_count - 1;
    if (item_fields(item.kind).level && in_flight(editor, item.at)) {
        properties.push_back({"Level", std::string(core::words("Low", "Middle", "High").at(item.level)),
                              having(item, &TrackItem::level, stepped(item.level, 1, 0, top_level))});
    } else if (item.kind == ItemKind::power_up) {
        const bool raised = item.level == top_level;
        properties.push_back({"Raised", raised ? "Yes" : "No",
                              having(item, &TrackItem::level, raised ? runner::middle_level : top_level)});
    }
    if (item.kind == ItemKind::deck) {
        add_deck_properties(item, properties);
    } else if (item.kind == ItemKind::trail) {
        properties.push_back(press_property(editor, item, "Jump", Button::jump));
        properties.push_back(press_property(editor, item, "Roll", Button::roll));
        properties.push_back(press_property(editor, item, "Left", Button::left));
        properties.push_back(press_property(editor, item, "Right", Button::right));
    }
    return properties;
}

TrackItem with_length(TrackItem item, Pulses length, runner::Music music) {
    const runner::LengthRange lengths = lengths_of(item.kind, music);
    item.length = std::clamp(length, lengths.least, lengths.most);
    std::erase_if(item.presses, [&](const runner::TrailPress& press) { return press.after >= item.length; });
    return item;
}

TrackItem drawn_to(TrackItem trail, Pulses at, int lane, runner::Music music) {
    const Pulses after = std::max((at - trail.at) / press_spacing, 1) * press_spacing;
    std::erase_if(trail.presses, [&](const runner::TrailPress& press) { return press.after >= after; });
    Pulses next = after;
    while (trail_lane(trail, trail.at + next) != lane && std::ssize(trail.presses) < runner::max_trail_presses) {
        trail.presses.push_back({next, lane < trail_lane(trail, trail.at + next) ? Button::left : Button::right});
        next += press_spacing;
    }
    return with_length(std::move(trail), next + press_spacing, music);
}

TrackItem with_hurdles_taken(const TrackEditor& editor, TrackItem trail) {
    const runner::Music music = editor.track().music;
    // The middle of a jump or of a roll comes about this long after its press.
    const Pulses lead = pulse_at(music, core::to_ticks(0.33));
    const std::vector<Brush> brushes = brushes_of(editor.catalog(), music);
    Pulses free_from = 1;
    for (const TrackItem& item : editor::items_in(editor.track(), trail.at, trail.until())) {
        if (item.kind != ItemKind::hazard || in_flight(editor, item.at) ||
            !lies_in(editor.catalog(), item, trail_lane(trail, item.at), item.at)) {
            continue;
        }
        const auto brush = std::ranges::find_if(brushes, [&](const Brush& one) { return one.item.id == item.id; });
        const Pulses ideal = item.at + item.length / 2 - lead;
        Pulses after = (ideal + press_spacing / 2) / press_spacing * press_spacing - trail.at;
        while (std::ranges::count(trail.presses, after, &runner::TrailPress::after) > 0) {
            ++after;
        }
        if (brush != brushes.end() && brush->group <= Group::roll && after >= free_from && after < trail.length &&
            std::ssize(trail.presses) < runner::max_trail_presses) {
            trail.presses.push_back({after, brush->group == Group::jump ? Button::jump : Button::roll});
            std::ranges::sort(trail.presses);
            free_from = after + lead;
        }
    }
    return trail;
}

}  // namespace present::editing
