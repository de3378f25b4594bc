// The sheets about the track as a whole: its settings, its two names, and sharing it.
#include <fmt/core.h>

#include "data/tracks/names.hpp"
#include "data/tracks/track_code.hpp"
#include "data/tracks/track_record.hpp"
#include "present/common/formatting.hpp"
#include "present/editor/screen/sheet.hpp"
#include "present/runner/menus/medal_icons.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present::editing {
namespace {

constexpr int place_tab = 1;
constexpr int music_tab = 2;

void change_setting(Workbench& bench, const std::function<void(TrackDef&)>& set) {
    TrackDef next = bench.editor.track();
    set(next);
    bench.editor.change(std::move(next), std::nullopt);
}

std::string song_name(runner::Music music) {
    std::string name(core::name_of(music));
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name;
}

Control name_entry(Workbench& bench, SheetKind on) {
    return {.label = unicode::isolated(bench.editor.track().name),
            .detail = "Name",
            .symbol = Symbol::pencil,
            .action = [&bench, on] {
                bench.sheet = OpenSheet{.kind = SheetKind::name,
                                        .field = ui::NameEntry(bench.editor.track().name, tracks::max_title_length),
                                        .opened_from = on};
            }};
}

Controls track_entries(Workbench& bench) {
    const TrackDef& track = bench.editor.track();
    const auto speed_by = [&bench](int by) {
        return [&bench, by] { change_setting(bench, [by](TrackDef& next) { next.speed += by; }); };
    };
    const auto length_by = [&bench](int way) {
        return [&bench, way] {
            // Songs are in phrases of four bars, and a track ends best with one.
            constexpr Pulses phrase = 4 * runner::pulses_a_bar;
            const Pulses length = bench.editor.track().length;
            bench.editor.move_finish(runner::rounded_up(way > 0 ? length + 1 : std::max(length - phrase, 0), phrase),
                                     std::nullopt);
        };
    };
    const auto name_author = [&bench] {
        bench.sheet = OpenSheet{.kind = SheetKind::author,
                                .field = ui::NameEntry(bench.editor.track().author, tracks::max_author_length)};
    };
    return {name_entry(bench, SheetKind::settings),
            {.label = track.author.empty() ? "No name" : unicode::isolated(track.author),
             .detail = "Author",
             .symbol = Symbol::pencil,
             .action = name_author},
            {.label = place_named(bench.editor.catalog(), track.place).name,
             .detail = "Place",
             .symbol = Symbol::place,
             .action = [&bench] { bench.open(SheetKind::settings, place_tab); }},
            {.label = song_name(track.music),
             .detail = fmt::format("Music, {} beats a minute", tempo_of(track.music)),
             .symbol = Symbol::music,
             .action = [&bench] { bench.open(SheetKind::settings, music_tab); }},
            {.label = fmt::format("{} m/s", track.speed),
             .detail = "Speed",
             .action = speed_by(1),
             .less = speed_by(-1),
             .hint = "Hazards keep to their beats. At a higher speed they come into sight later."},
            {.label = fmt::format("{}, {:.3g} bars", clock_time(track.seconds()), runner::to_beats(track.length) / 4),
             .detail = "Length",
             .action = length_by(1),
             .less = length_by(-1),
             .hint = "The finish line comes no sooner than the last item."}};
}

void add_places(Workbench& bench, SheetContent& content) {
    for (const auto& place : bench.editor.catalog().places) {
        const std::optional<runner::Music> own = core::from_name<runner::Music>(place->music);
        const bool current = place->id == bench.editor.track().place;
        const auto choose = [&bench, own, id = place->id] {
            change_setting(bench, [&](TrackDef& next) { next.place = id; });
            bench.open(SheetKind::settings, own && own != bench.editor.track().music ? music_tab : 0);
        };
        content.suggested = current ? static_cast<int>(content.entries.size()) : content.suggested;
        content.entries.push_back({.label = place->name,
                                   .detail = own ? "Its music is " + song_name(*own) : "An arena",
                                   .symbol = current ? Symbol::check : Symbol::place,
                                   .action = choose,
                                   .tone = current ? Control::Tone::lit : Control::Tone::plain});
    }
    content.note = "The place changes only how the track looks.";
}

void add_songs(Workbench& bench, SheetContent& content) {
    const runner::PlaceDef& place = place_named(bench.editor.catalog(), bench.editor.track().place);
    content.suggested =
        static_cast<int>(core::from_name<runner::Music>(place.music).value_or(bench.editor.track().music));
    for (int index = 0; index < std::ssize(spellings(runner::Music{})); ++index) {
        const auto music = static_cast<runner::Music>(index);
        const bool own = core::name_of(music) == place.music;
        const bool current = music == bench.editor.track().music;
        const auto choose = [&bench, music] {
            // Retiming by nothing holds each item to the lengths that the new tempo allows.
            change_setting(bench, [music](TrackDef& next) {
                next.music = music;
                next = editor::with_time_inserted(next, 0, 0);
            });
            bench.open(SheetKind::settings);
        };
        const Control::Tone unchosen = own ? Control::Tone::featured : Control::Tone::plain;
        content.entries.push_back({.label = song_name(music),
                                   .detail = fmt::format("{} bpm{}", tempo_of(music), own ? ", this place's" : ""),
                                   .symbol = current ? Symbol::check : Symbol::music,
                                   .action = choose,
                                   .tone = current ? Control::Tone::lit : unchosen});
    }
    content.note = "Everything keeps to its beat, so a faster song makes a tighter and shorter track.";
}

std::string verdict_on(const Draft& draft) {
    const std::size_t faults = draft.judged() ? draft.judgement().faults.size() : 0;
    if (faults > 0) {
        return fmt::format("{} to mend. You can share it as it is, but it will have no fair badge, silver or gold.",
                           faults == 1 ? "1 fault" : fmt::format("{} faults", faults));
    }
    return draft.fair() ? "It is fair: a person can get through. Your friend's game will check that too, and set the "
                          "same medals."
                        : "The referee is still checking it.";
}

void add_medals(Workbench& bench, SheetContent& content) {
    const Draft& draft = bench.editor.draft();
    const referee::Medals medals =
        draft.judged() ? draft.judgement().medals.value_or(referee::Medals{}) : referee::Medals{};
    const auto entry = [](referee::Medal medal, std::string detail) {
        return Control{.label = std::string(medal_name(medal)),
                       .detail = std::move(detail),
                       .picture = [medal](const ui::Canvas& canvas, ui::Rect room) {
                           draw_medal(canvas, room.centre(), 20, medal);
                       }};
    };
    const auto needs = [](std::optional<std::int64_t> score) { return score ? grouped(*score) : "Once it is fair"; };
    content.entries.push_back(entry(referee::Medal::bronze, "Finish"));
    content.entries.push_back(entry(referee::Medal::silver, needs(medals.silver)));
    content.entries.push_back(entry(referee::Medal::gold, needs(medals.gold)));
    Control& author = content.entries.emplace_back(
        entry(referee::Medal::author, medals.author ? needs(medals.author) + ". Run again" : "Run it to set this"));
    author.action = [&bench] {
        bench.sheet.reset();
        run(bench, Command::play_all);
    };
    author.hint =
        "Finish it from the start line, and your score is the one for friends to beat. An edit takes it away.";
}

}  // namespace

SheetContent settings_content(Workbench& bench, int tab) {
    SheetContent content{.title = "Settings", .tabs = {"Track", "Place", "Music"}, .entry_size = {240, 62}};
    if (tab == place_tab) {
        add_places(bench, content);
    } else if (tab == music_tab) {
        add_songs(bench, content);
    } else {
        content.entries = track_entries(bench);
        content.entry_size.x = 420;
        content.note = "Each of these can be undone.";
    }
    return content;
}

SheetContent share_content(Workbench& bench) {
    const auto send = [&bench](auto make_request) {
        return [&bench, make_request] {
            bench.services.bus.publish(make_request(bench.editor.track()));
            bench.services.state.learn("editor_share");
        };
    };
    const auto link = [](const TrackDef& track) { return Shared{tracks::track_link(track)}; };
    const auto code = [](const TrackDef& track) { return Copied{tracks::track_code(track)}; };
    const auto file = [](const TrackDef& track) {
        return Download{{tracks::id_from_title(track.name) + ".json", tracks::track_record(track)}};
    };
    SheetContent content{
        .title = "Share",
        .entries =
            {{.label = "Share a link",
              .detail = "Plays in a browser",
              .symbol = Symbol::share,
              .action = send(link),
              .tone = Control::Tone::featured},
             {.label = "Copy the code", .detail = "To paste in a chat", .symbol = Symbol::copy, .action = send(code)},
             {.label = "Save a file", .detail = "To keep or send", .symbol = Symbol::download, .action = send(file)},
             name_entry(bench, SheetKind::share)},
        .entry_size = {224, 76},
        .note = verdict_on(bench.editor.draft())};
    add_medals(bench, content);
    return content;
}

void keep_typed_name(Workbench& bench) {
    if (!bench.sheet || !bench.sheet->field) {
        return;
    }
    const std::string typed = bench.sheet->field->name();
    change_setting(bench, [&typed, kind = bench.sheet->kind](TrackDef& next) {
        if (kind == SheetKind::name) {
            next.name = tracks::plain_title(typed);
        } else {
            next.author = tracks::plain_author(typed);
        }
    });
}

SheetContent field_content(Workbench& bench, SheetKind kind, input::Device device) {
    const auto keep = [&bench] {
        keep_typed_name(bench);
        bench.open(bench.sheet.value_or(OpenSheet{}).opened_from);
    };
    return {.title = kind == SheetKind::name ? "The track's name" : "The author's name",
            .entries = {{.label = "Done", .symbol = Symbol::check, .action = keep, .tone = Control::Tone::featured}},
            .note = device == input::Device::pad
                        ? "Up and down change the last letter, right adds one and left takes one away."
                        : fmt::format("Up to {} characters. Whoever gets the track sees it.",
                                      kind == SheetKind::name ? tracks::max_title_length : tracks::max_author_length)};
}

}  // namespace present::editing
