#include "present/menus/tracks/track_actions.hpp"

#include "data/tracks/names.hpp"
#include "data/tracks/track_code.hpp"
#include "data/tracks/track_record.hpp"
#include "engine/unicode/graphemes.hpp"
#include "present/common/notices.hpp"

namespace present {
namespace {

/// The title is cut sooner than the ending, or a copy of a long one could not be told from it.
std::string title_ending_in(const std::string& title, std::string_view ending) {
    const std::string_view kept = unicode::first_graphemes(title, tracks::max_title_length - ending.size());
    return tracks::plain_title(std::string(kept) + std::string(ending));
}

}  // namespace

ui::Button TrackActions::button(std::string label, Deed deed, const TrackEntry& entry) {
    return {std::move(label), [this, deed, entry] { (this->*deed)(entry); }, {}, ui::Button::Style::centred};
}

TrackActions::Buttons TrackActions::buttons_for(const TrackEntry& entry) {
    using Self = TrackActions;
    const auto offer = [&](const char* label, Deed deed) { return button(label, deed, entry); };
    if (entry.shelf == saves::Shelf::deleted) {
        return {{offer("Restore", &Self::restore), offer("Erase for good", &Self::ask_to_erase)}, {}};
    }
    if (!entry.playable()) {
        return {entry.shelf ? std::vector{offer("Delete", &Self::remove)} : std::vector<ui::Button>(), {}};
    }
    if (entry.shelf == saves::Shelf::drafts) {
        return {{offer("Edit", &Self::edit), offer("Play", &Self::play)},
                {offer("Share", &Self::share), offer("Rename", &Self::ask_title), offer("More", &Self::offer_more)}};
    }
    Buttons buttons{{offer("Play", &Self::play)}, {offer("Share", &Self::share), offer("Remix", &Self::remix)}};
    if (!entry.track->def().author_run.empty()) {
        buttons.main.push_back(offer("Race the author", &Self::race));
    }
    if (entry.shelf) {
        buttons.lesser.push_back(offer("More", &Self::offer_more));
    } else if (standing_on(*services_, entry).best) {
        buttons.lesser.insert(buttons.lesser.begin(), offer("Watch best", &Self::watch_best));
    }
    return buttons;
}

ui::Button TrackActions::new_track(std::string label) const {
    return {std::move(label), [this] { services_->go({.place = Place::editor}); }, {}, ui::Button::Style::featured};
}

ui::Button TrackActions::open_code() {
    const auto ask = [this] {
        next_question_ = {
            .heading = "OPEN A TRACK",
            .words = services_->in_browser
                         ? "Copy its link or its code, and paste it here. Or pick its file."
                         : "Copy its link or its code, and paste it here. Or drop its file on this window.",
            .answers = {{"Paste", [this] { services_->bus.publish(PasteWanted{}); }},
                        {"Open a file", [this] { services_->bus.publish(FileWanted{}); }}},
            .field = ui::NameEntry("", tracks::max_title_length),
            .for_pasting = true};
    };
    return {"Open a code or file", ask, {}, ui::Button::Style::centred};
}

ui::Button TrackActions::undo() {
    return button("Undo", &TrackActions::restore, {.id = deleted_id_});
}

ui::Response TrackActions::answer(const input::InputEvent& event) {
    const ui::Response response = dialog_->handle(event);
    if (dialog_->closed()) {
        dialog_.reset();
    }
    return response;
}

void TrackActions::open_next_dialog() {
    if (std::optional<TrackDialog::Question> question = std::exchange(next_question_, std::nullopt)) {
        dialog_ = std::make_unique<TrackDialog>(services_->grid, std::move(*question));
    }
}

bool TrackActions::note(const saves::Shelved& shelved) {
    if (shelved.ok()) {
        change_ = {shelved.shelf, shelved.id};
    } else {
        services_->bus.publish(Refusal{shelved.message});
    }
    return shelved.ok();
}

void TrackActions::play(const TrackEntry& entry) {
    services_->go(track_run(entry.track));
}

void TrackActions::race(const TrackEntry& entry) {
    if (const Route route = race_author(*entry.rules, entry.track); route.request && route.request->ghost) {
        services_->go(route);
    } else {
        services_->bus.publish(Refusal{"The run that its author left in this track does not reach the finish line."});
    }
}

void TrackActions::watch_best(const TrackEntry& entry) {
    const saves::BoardId board = saves::board_for(*entry.rules, 1, entry.track.get());
    if (const std::optional<runner::Replay> best = services_->state.best_replay(board, services_->rulesets)) {
        services_->go(watch(*best, Place::runner_menu));
    } else {
        services_->bus.publish(Refusal{"The replay of your best run on this track is not there any more."});
    }
}

void TrackActions::edit(const TrackEntry& entry) {
    services_->go({.place = Place::editor, .draft = entry.id});
}

/// What the player makes of it is not its author's work.
void TrackActions::remix(const TrackEntry& entry) {
    runner::TrackDef track = entry.track->def();
    track.name = title_ending_in(track.name, " remix");
    track.author.clear();
    track.author_run.clear();
    services_->go({.place = Place::editor, .track = runner::lay_out_track(std::move(track))});
}

void TrackActions::share(const TrackEntry& entry) {
    core::EventBus* bus = &services_->bus;
    const runner::SharedTrack track = entry.track;
    const auto as_link = [bus, track] { bus->publish(Shared{tracks::track_link(track->def())}); };
    const auto as_code = [bus, track] {
        bus->publish(Copied{tracks::track_code(track->def())});
        bus->publish(Confirmation{"Code copied"});
    };
    const auto as_file = [bus, track] {
        bus->publish(
            Download{{tracks::id_from_title(track->def().name) + ".json", tracks::track_record(track->def())}});
    };
    next_question_ = {.heading = "SHARE",
                      .words = "Each holds the whole track, and needs no server. A link opens in a browser.",
                      .answers = {{"Send a link", as_link}, {"Copy its code", as_code}, {"Save as a file", as_file}}};
}

void TrackActions::offer_more(const TrackEntry& entry) {
    using Self = TrackActions;
    const bool draft = entry.shelf == saves::Shelf::drafts;
    std::vector<ui::Button> answers;
    if (standing_on(*services_, entry).best) {
        answers.push_back(button("Watch best", &Self::watch_best, entry));
    }
    if (!draft) {
        answers.push_back(button("Rename", &Self::ask_title, entry));
    } else if (!entry.track->def().author_run.empty()) {
        answers.push_back(button("Race the author", &Self::race, entry));
    }
    answers.push_back(button(draft ? "Make a copy" : "Copy to My tracks", &Self::copy, entry));
    answers.push_back(button("Delete", &Self::remove, entry));
    next_question_ = {.heading = unicode::isolated(entry.name()), .answers = std::move(answers)};
}

void TrackActions::ask_title(const TrackEntry& entry) {
    next_question_ = {.heading = "RENAME",
                      .answers = {button("Save", &TrackActions::rename, entry)},
                      .field = ui::NameEntry(entry.name(), tracks::max_title_length)};
}

void TrackActions::rename(const TrackEntry& entry) {
    runner::TrackDef track = entry.track->def();
    track.name = tracks::plain_title(dialog_->text());
    note(services_->state.tracks().write(entry.shelf.value_or(saves::Shelf::drafts), entry.id, track));
}

void TrackActions::copy(const TrackEntry& entry) {
    saves::TrackLibrary& library = services_->state.tracks();
    runner::TrackDef track = entry.track->def();
    if (entry.shelf == saves::Shelf::drafts) {
        track.name = title_ending_in(track.name, " copy");
    }
    note(library.write(saves::Shelf::drafts, library.free_id(saves::Shelf::drafts, track.name), track));
}

void TrackActions::remove(const TrackEntry& entry) {
    const saves::Shelf shelf = entry.shelf.value_or(saves::Shelf::drafts);
    if (const saves::Shelved shelved = services_->state.tracks().remove(shelf, entry.id); note(shelved)) {
        change_ = {shelf, {}};
        deleted_id_ = shelved.id;
        deleted_name_ = entry.name();
    }
}

void TrackActions::restore(const TrackEntry& entry) {
    note(services_->state.tracks().restore(entry.id));
    forget_deletion();
}

void TrackActions::ask_to_erase(const TrackEntry& entry) {
    next_question_ = {.heading = "ERASE FOR GOOD?",
                      .words = unicode::isolated(entry.name()) + " could not be brought back after this.",
                      .answers = {button("Erase", &TrackActions::erase, entry)},
                      .dangerous = true};
}

void TrackActions::erase(const TrackEntry& entry) {
    services_->state.tracks().erase(entry.id);
    change_ = {saves::Shelf::deleted, {}};
}

}  // namespace present
