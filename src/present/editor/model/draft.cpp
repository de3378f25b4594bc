#include "present/editor/model/draft.hpp"

#include "data/replays/player_name.hpp"
#include "data/tracks/names.hpp"
#include "data/tracks/open_track.hpp"
#include "present/common/notices.hpp"

namespace present::editing {

struct Draft::Opened {
    TrackDef track;
    const runner::Rulebook* rules = nullptr;
    std::string id;
};

Draft::Opened Draft::open(const Services& services, const Route& route) {
    const std::string& player = services.state.player_name();
    const std::string author = player == replays::default_name ? "" : tracks::plain_author(player);
    try {
        if (!route.draft.empty()) {
            const TrackDef kept = services.state.tracks().read(saves::Shelf::drafts, route.draft);
            return {kept, &tracks::rules_of(kept, services.rulesets), route.draft};
        }
        if (route.track) {
            TrackDef copy = route.track->def();
            copy.author = author;
            copy.author_run.clear();
            return {copy, &tracks::rules_of(copy, services.rulesets)};
        }
    } catch (const core::InputError& error) {
        std::string cause = error.what();
        std::ranges::replace(cause, '\n', ' ');
        services.bus.publish(Refusal{"That track cannot be opened, so here is a new one. " + cause});
    }
    const runner::Rulebook& rules = services.rulesets.current(runner::Mode::track);
    TrackDef blank{.author = author, .rules = rules.ruleset.version};
    blank.length = runner::rounded_up(pulse_at(blank.music, core::to_ticks(60)), runner::pulses_a_bar);
    return {blank, &rules};
}

Draft::Draft(const Services& services, const Route& route) : Draft(services, open(services, route)) {}

Draft::Draft(const Services& services, Opened opened)
    : library_(&services.state.tracks()),
      rules_(opened.rules),
      id_(std::move(opened.id)),
      history_(opened.track),
      layout_(runner::lay_out_track(opened.track)),
      judge_(*rules_),
      saved_(std::move(opened.track)) {
    judge_.judge(layout_);
}

std::string Draft::apply(TrackDef next) {
    // A gesture that has changed nothing so far has no step of its own to amend.
    const bool has_step = track() != before_gesture();
    std::string refusal = has_step ? history_.amend(std::move(next)) : history_.apply(std::move(next));
    note_change();
    return refusal;
}

TrackItems Draft::undo() {
    TrackItems changed = history_.undo();
    note_change();
    return changed;
}

TrackItems Draft::redo() {
    TrackItems changed = history_.redo();
    note_change();
    return changed;
}

bool Draft::take_up(const editor::History& history) {
    bool usable = history.track() == track();
    editor::History walked = history;
    const auto check = [&](TrackItems changed) {
        const TrackDef step{.place = walked.track().place, .items = std::move(changed)};
        usable = usable && unknown_id(rules_->catalog, step).empty();
    };
    while (walked.can_redo()) {
        check(walked.redo());
    }
    while (walked.can_undo()) {
        check(walked.undo());
    }
    if (usable) {
        history_ = history;
    }
    return usable;
}

void Draft::end_gesture() {
    if (track() == before_gesture()) {
        cancel_gesture();
    }
    before_.reset();
}

void Draft::cancel_gesture() {
    if (before_) {
        history_ = std::move(*before_);
        before_.reset();
        note_change();
    }
}

void Draft::note_change() {
    if (track() != layout_->def()) {
        layout_ = runner::lay_out_track(track());
        judge_.judge(layout_);
        save_wait_ = save_wait_.value_or(save_seconds);
    }
}

void Draft::judge_now() {
    while (!judged()) {
        judge_.work();
    }
}

void Draft::update(double seconds) {
    judge_.work();
    if (save_wait_) {
        *save_wait_ -= seconds;
        if (*save_wait_ <= 0 && !in_gesture()) {
            save();
        }
    }
}

void Draft::save() {
    save_wait_.reset();
    save_failure_.clear();
    if (saved()) {
        return;
    }
    const std::string id = id_.empty() ? library_->free_id(saves::Shelf::drafts, track().name) : id_;
    const saves::Shelved status = library_->write(saves::Shelf::drafts, id, track());
    if (!status.ok()) {
        save_failure_ = status.message;
        save_wait_ = retry_seconds;
        return;
    }
    id_ = status.id;
    saved_ = track();
}

}  // namespace present::editing
