#include "present/editor/screen/bars.hpp"

#include <fmt/core.h>

#include "present/common/formatting.hpp"
#include "present/editor/model/inspector.hpp"
#include "present/editor/preview/track_strip.hpp"
#include "present/runner/menus/medal_icons.hpp"

namespace present::editing {
namespace {

using Shape = Control::Shape;
using Form = EditorLayout::Shape;

Control& add_at(Controls& controls, Control control, ui::Rect place) {
    control.place = place;
    return controls.emplace_back(std::move(control));
}

Control status_chip(Workbench& bench) {
    const Draft& draft = bench.editor.draft();
    const std::size_t faults = draft.judged() ? draft.judgement().faults.size() : 0;
    if (faults > 0) {
        Control chip = button_for(bench, Command::next_fault, Shape::row);
        chip.label = faults == 1 ? "1 fault" : fmt::format("{} faults", faults);
        chip.symbol = Symbol::fault;
        chip.tone = Control::Tone::alarm;
        return chip;
    }
    Control chip = button_for(bench, Command::share, Shape::row);
    chip.label = draft.fair() ? "Fair" : "Checking";
    chip.hint = draft.fair() ? "The referee found a way through that a person can take" : "The referee is at work";
    chip.picture = [fair = draft.fair()](const ui::Canvas& canvas, ui::Rect room) {
        if (fair) {
            draw_fair_badge(canvas, room.centre(), 16);
        } else {
            canvas.ring(room.centre(), 10, 3, ui::muted);
        }
    };
    return chip;
}

void add_top_bar(Workbench& bench, Controls& controls) {
    const EditorLayout& layout = bench.layout;
    const bool wide = layout.shape == Form::wide;
    ui::Rect bar = layout.top_bar;
    for (const Command command : {Command::leave, Command::undo, Command::redo}) {
        add_at(controls, button_for(bench, command, Shape::icon), bar.take_left(layout.target, control_gap));
    }
    add_at(controls, button_for(bench, Command::play, wide ? Shape::row : Shape::icon),
           bar.take_right(wide ? 112 : layout.target, control_gap))
        .tone = Control::Tone::featured;
    add_at(controls, button_for(bench, Command::menu, Shape::icon), bar.take_right(layout.target, control_gap));
    if (wide) {
        add_at(controls, button_for(bench, Command::share, Shape::row), bar.take_right(120, control_gap));
        Control& title = add_at(controls, button_for(bench, Command::settings, Shape::row),
                                bar.take_left(std::min(280.0f, bar.width - 176), control_gap));
        title.label = unicode::isolated(bench.editor.track().name);
        title.hint = "Name, place, music, speed and length";
    }
    add_at(controls, status_chip(bench), bar.take_right(std::min(170.0f, bar.width)));
}

Control tool_button(Workbench& bench, Tool tool) {
    constexpr auto labels = core::words("Select", "Jump", "Roll", "Dodge", "Deck", "Trail", "Extra");
    const auto slot = static_cast<std::size_t>(tool);
    Control button{.label = std::string(labels.at(slot)),
                   .symbol = Symbol::pointer,
                   .action = [&bench, tool] { choose_tool(bench, tool); },
                   .hint = "Select: drag over a range  ·  1",
                   .shape = Shape::tile,
                   .tone = bench.editor.tool() == tool ? Control::Tone::lit : Control::Tone::plain};
    if (const Brush* brush = bench.editor.brush(tool)) {
        button.picture = picture_of(bench, brush->item);
        button.hint = fmt::format("{}: {}  ·  {}", brush->name,
                                  tool == Tool::trail ? "drag through the lanes" : "press twice for others", slot + 1);
    }
    return button;
}

void add_tools(Workbench& bench, Controls& controls) {
    Controls tools;
    for (int slot = 0; slot < tool_count; ++slot) {
        tools.push_back(tool_button(bench, static_cast<Tool>(slot)));
    }
    for (const Command command : {Command::palette, Command::chunks, Command::commits}) {
        tools.push_back(button_for(bench, command, Shape::tile));
    }
    const int rows = bench.layout.shape == Form::upright ? 2 : 1;
    const int count = static_cast<int>(tools.size());
    for (int index = 0; index < count; ++index) {
        add_at(controls, tools[index], bench.layout.tools.cell(index, count / rows, rows, control_gap));
    }
}

void add_transport(Workbench& bench, Controls& controls) {
    ui::Rect bar = bench.layout.transport;
    Control& snap = add_at(controls, button_for(bench, Command::snap, Shape::row),
                           bar.take_left(bench.layout.overview.x - bar.x - control_gap));
    snap.label = bench.editor.snap().name;
    snap.shape = bench.layout.shape == Form::upright ? Shape::tile : Shape::row;
    if (bench.layout.clock.width > 0) {
        const TrackDef& track = bench.editor.track();
        add_at(controls,
               {.label = fmt::format("{} / {}", clock_time(seconds_at(track.music, bench.editor.cursor())),
                                     clock_time(track.seconds())),
                .detail = fmt::format("Bar {}, beat {:.3g}", bench.editor.cursor() / runner::pulses_a_bar + 1,
                                      runner::to_beats(bench.editor.cursor() % runner::pulses_a_bar) + 1)},
               bench.layout.clock);
    }
    for (const Command command : {Command::zoom_in, Command::zoom_out}) {
        add_at(controls, button_for(bench, command, Shape::icon), bar.take_right(bench.layout.target, control_gap));
    }
}

/// The most useful first, since a narrow bar leaves the last ones to the menu.
Controls selection_buttons(Workbench& bench) {
    Controls buttons{button_for(bench, Command::remove, Shape::tile)};
    std::ranges::move(property_controls(bench), std::back_inserter(buttons));
    std::vector commands{Command::repeat, Command::copy,   Command::paste,
                         Command::mirror, Command::longer, Command::shorter};
    if (bench.editor.selection().range) {
        commands.insert(commands.end(), {Command::commits, Command::insert_time, Command::remove_time});
    }
    for (const Command command : commands) {
        buttons.push_back(button_for(bench, command, Shape::tile));
    }
    std::erase_if(buttons, [](const Control& button) { return !button.enabled; });
    return buttons;
}

std::string selection_name(const TrackEditor& editor) {
    const Selection& selection = editor.selection();
    if (selection.single() != nullptr) {
        return title_of(editor.catalog(), *selection.single());
    }
    return selection.items.size() == 1 ? "1 item" : fmt::format("{} items", selection.items.size());
}

void add_selection_bar(Workbench& bench, Controls& controls) {
    ui::Rect bar = bench.layout.selection;
    const float width = bench.layout.shape == Form::upright ? (bar.width - 5 * control_gap) / 6 : 96;
    if (bench.layout.shape == Form::wide) {
        const double beats = runner::to_beats(bench.editor.selection().extent().length());
        add_at(controls,
               {.label = selection_name(bench.editor),
                .detail = beats > 0 ? fmt::format("{:.3g} beat{}", beats, beats == 1 ? "" : "s") : ""},
               bar.take_left(170, control_gap));
    }
    Controls buttons = selection_buttons(bench);
    const auto room = static_cast<std::size_t>((bar.width + control_gap + 0.5f) / (width + control_gap));
    if (buttons.size() + 1 > room) {
        buttons.resize(room - 2);
        buttons.push_back(button_for(bench, Command::menu, Shape::tile));
    }
    buttons.push_back(button_for(bench, Command::deselect, Shape::tile));
    for (Control& button : buttons) {
        add_at(controls, std::move(button), bar.take_left(width, control_gap));
    }
}

bool has_selection_bar(const Workbench& bench, input::Device device) {
    return !bench.editor.selection().empty() && device != input::Device::pad;
}

void draw_medals(const ui::Canvas& canvas, const Workbench& bench) {
    const referee::Medals medals = bench.editor.draft().judgement().medals.value_or(referee::Medals{});
    ui::Rect row = ui::Rect(bench.layout.card).take_top(38);
    for (const auto& [medal, score] :
         {std::pair(referee::Medal::silver, medals.silver), std::pair(referee::Medal::gold, medals.gold),
          std::pair(referee::Medal::author, medals.author)}) {
        if (score) {
            ui::Rect cell = row.take_left((bench.layout.card.width - 2 * control_gap) / 3, control_gap);
            canvas.panel(cell);
            draw_medal(canvas, cell.take_left(40).centre(), 14, medal);
            canvas.fitted_text(cell.at(0, 0.5f), grouped(*score), ui::mono(ui::small_text), cell.width - 6);
        }
    }
}

void draw_pad_prompts(const ui::Canvas& canvas, const Workbench& bench) {
    const TrackEditor& editor = bench.editor;
    const bool holding = !editor.selection().empty() || editor.marking();
    std::vector<ui::Prompt> prompts{{"", "A", editor.item_at_cursor() != nullptr ? "Select" : "Place"}};
    if (holding) {
        prompts = {{"", "D-pad", editor.marking() ? "Mark" : "Move"}, {"", "A", "Done"}};
    }
    prompts.insert(prompts.end(), {{"", "X", "Delete"}, {"", "Y", holding ? "Change" : "Menu"}});
    if (bench.layout.shape == Form::wide) {
        prompts.insert(prompts.end(), {{"", "LB RB", "Tool"}, {"", "LT", "Undo"}, {"", "Start", "Play"}});
    }
    ui::draw_prompts(canvas, bench.layout.prompts.centre(), prompts, ui::Align::centre);
}

void draw_remark(const ui::Canvas& canvas, const Workbench& bench) {
    const Remark remark = bench.editor.remark();
    if (remark.text.empty()) {
        return;
    }
    const ui::Canvas fading = canvas.layer(static_cast<float>(4 * remark.seconds_left));
    ui::Rect place = bench.layout.remark;
    const auto lines = canvas.wrapped(remark.text, ui::body(ui::small_text), place.width - 58, 3).size();
    place.height = 19 + 23 * static_cast<float>(lines);
    const ui::Color tone = remark.refusal ? ui::danger : ui::good;
    fading.card(place, tone, ui::sheet_fill);
    draw_symbol(fading, remark.refusal ? Symbol::fault : Symbol::check, place.take_left(46).centre(), 11, tone);
    place.take_right(12);
    draw_passage(fading, place, remark.text, ui::white, 3);
}

}  // namespace

std::function<void(const ui::Canvas&, ui::Rect)> picture_of(const Workbench& bench, TrackItem item) {
    return [&bench, item = std::move(item)](const ui::Canvas& canvas, ui::Rect room) {
        draw_item_glyph(canvas, bench.editor.catalog(), item, room.at_most(item.length > 0 ? 56 : 34, 40),
                        bench.high_contrast());
    };
}

Controls property_controls(Workbench& bench) {
    Controls controls;
    for (const Property& property : properties_of(bench.editor)) {
        controls.push_back({.label = property.name, .detail = property.value, .action = [&bench, next = property.next] {
                                bench.editor.reshape(bench.editor.selection().items, {{next}, {}}, EditorSound::drop);
                            }});
    }
    return controls;
}

Controls bar_controls(Workbench& bench, input::Device device) {
    Controls controls;
    add_top_bar(bench, controls);
    add_card_controls(bench, device, controls);
    const bool cramped = bench.layout.shape == Form::short_wide;
    if (has_selection_bar(bench, device)) {
        add_selection_bar(bench, controls);
    }
    if (!cramped || !has_selection_bar(bench, device)) {
        add_tools(bench, controls);
    }
    if (!cramped) {
        add_transport(bench, controls);
    }
    return controls;
}

void draw_bars(const ui::Canvas& canvas, const Workbench& bench, const Controls& controls, const Pointing& pointing) {
    const EditorLayout& layout = bench.layout;
    if (const CardWords card = card_words(bench, pointing.device); !card.text.empty()) {
        canvas.card(layout.card, card.fault ? ui::danger : ui::accent);
        ui::Rect room = layout.card.grown(-12);
        room.take_bottom(layout.target, 2);
        draw_passage(canvas, room, card.text, ui::white, 3);
    } else if (bench.editor.draft().fair() && !bench.editor.track().items.empty()) {
        draw_medals(canvas, bench);
    }
    for (int index = 0; index < std::ssize(controls); ++index) {
        draw_control(canvas, controls[index], pointing.control == index);
    }
    draw_remark(canvas, bench);
    const std::string& hint = pointing.control ? controls[*pointing.control].hint : pointing.item;
    if (pointing.device == input::Device::pad) {
        draw_pad_prompts(canvas, bench);
    } else if (!hint.empty() && !has_selection_bar(bench, pointing.device)) {
        const gfx::TextStyle style = ui::body(ui::small_text, ui::white, ui::Align::centre);
        const ui::Rect pill = layout.prompts.at_most(canvas.width(hint, style) + 28, layout.prompts.height);
        canvas.panel(pill, ui::panel_fill, pill.height / 2);
        canvas.fitted_text(pill.centre(), hint, style, pill.width - 24);
    }
}

}  // namespace present::editing
