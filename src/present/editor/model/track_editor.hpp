// What the editor does, apart from how it is drawn or worked: a draft with a cursor, a selection, a tool and a
// clipboard, and the edits that use them. It publishes EditorSound. Times are pulses, and lanes count from the left.
#pragma once

#include "present/editor/editor_sound.hpp"
#include "present/editor/model/brushes.hpp"

namespace present::editing {

struct Span {
    Pulses from = 0;
    Pulses until = 0;

    Pulses length() const { return until - from; }
    bool operator==(const Span&) const = default;
};

struct Selection {
    TrackItems items;           ///< In the track's order.
    std::optional<Span> range;  ///< There if they were chosen by their time, and then there may be none.

    bool empty() const { return items.empty() && !range; }
    bool has(const TrackItem& item) const { return std::ranges::binary_search(items, item); }
    /// Null unless one item was chosen by itself.
    const TrackItem* single() const { return items.size() == 1 && !range ? &items.front() : nullptr; }
    /// The range, or from the first item to the end of the last.
    Span extent() const;
};

struct Snap {
    std::string_view name;
    Pulses step;
};

inline constexpr std::array snaps{Snap{"Beat", 48}, Snap{"1/2", 24}, Snap{"1/3", 16},
                                  Snap{"1/4", 12},  Snap{"Off", 1},  Snap{"Bar", 192}};

/// The tools that are one press away. Each but the first holds the brush of its kind that was chosen last.
enum class Tool : std::uint8_t { select, jump, roll, dodge, deck, trail, extra };
inline constexpr int tool_count = 7;

/// A passing word to the player.
struct Remark {
    std::string text;
    bool refusal = false;
    double seconds_left = 0;
};

/// What no file holds. None of it points into the rules, so it can outlast them.
struct Scraps {
    editor::History history;
    Selection clipboard;
};

class TrackEditor {
public:
    /// The services must outlive this.
    TrackEditor(const Services& services, const Route& route);

    Draft& draft() { return draft_; }
    const Draft& draft() const { return draft_; }
    const TrackDef& track() const { return draft_.track(); }
    const runner::Catalog& catalog() const { return draft_.rules().catalog; }
    void update(double seconds);

    Scraps scraps() const { return {draft_.history(), clipboard_}; }
    /// Those of an editor that had this track open under other rules, less whatever needs a record that has gone.
    void take_up(const Scraps& scraps);

    /// The last thing said, or else that the track cannot be saved.
    Remark remark() const;
    void say(std::string text);
    void refuse(std::string text);
    void sound(EditorSound which) const { services_->bus.publish(which); }

    // The cursor, which stays between the start and the finish line.
    Pulses cursor() const { return cursor_; }
    int row() const { return row_; }
    void set_cursor(Pulses at);
    void set_row(int row);
    const Snap& snap() const { return snaps.at(snap_); }
    void next_snap() { snap_ = (snap_ + 1) % snaps.size(); }
    /// To the nearest line of the grid.
    Pulses snapped(double at) const;
    /// What one press moves by, which is the snap unless that is off.
    Pulses step() const;
    /// Moves the end of the range that is being marked, or else the selection, or else the cursor.
    void nudge(Pulses by, int rows);

    // Tools.
    Tool tool() const { return tool_; }
    void use(Tool tool) { tool_ = tool; }
    /// Puts it in the slot of its kind, and uses that.
    void use(const Brush& brush);
    /// Null for the tool that selects.
    const Brush* brush(Tool tool) const;
    const Brush* brush() const { return brush(tool_); }
    /// What the brush would put there.
    TrackItems ghost(Pulses at, int row) const;
    /// What a press there takes hold of, or null. `slack` is how far off it may be. A brush paints over decks and
    /// trails that are not of its kind.
    const TrackItem* item_at(double at, int row, double slack) const;
    const TrackItem* item_at_cursor() const;

    // The selection.
    const Selection& selection() const { return selection_; }
    void select(TrackItems items, std::optional<Span> range = {});
    void select_range(Pulses one_end, Pulses other_end);
    void toggle(const TrackItem& item);
    void deselect();
    /// While a range is being marked, it runs from where that began to the cursor.
    void start_marking();
    void stop_marking() { mark_.reset(); }
    bool marking() const { return mark_.has_value(); }

    // Edits. Those that return a bool say whether it was allowed.
    bool change(TrackDef next, std::optional<EditorSound> heard = EditorSound::drop);
    /// Puts `next` in place of what the gesture began with, or of the selection if there is no gesture, and selects it.
    /// A twin that it lands on is there again if it moves on.
    bool reshape(const TrackItems& held, Selection next, std::optional<EditorSound> heard);
    /// A boss makes room for itself, as a stamp does.
    bool place(Pulses at, int row);
    /// Selects what is there, or else places the brush.
    void press_at(double at, int row, double slack);
    void remove(const TrackItems& items);
    /// The selection, or else what is at the cursor.
    void remove_selection();
    void copy();
    bool can_paste() const { return !clipboard_.empty(); }
    void paste();
    void repeat();
    void mirror();
    /// As long as the range and before it, or else a bar at the cursor.
    void insert_time();
    /// The range, or else the bar after the cursor.
    void remove_time();
    /// It goes no further back than the last item allows, and says so.
    bool move_finish(Pulses to, std::optional<EditorSound> heard = EditorSound::drop);
    /// The next beat, or the next bar if that is the snap.
    Pulses stamp_time() const;
    /// Then, in place of any trails. What else is in its way comes later. The cursor moves past it.
    void stamp(const runner::ChunkDef& chunk, bool mirrored);
    /// Along the referee's way, in place of the trails that are there.
    void add_commits(Span range);
    /// The same, but only where there are none and in place of those that are at fault.
    void fill_commits();
    void undo();
    void redo();
    /// Keeps it if it beats the author's run that the track has.
    void offer_author_run(const std::vector<runner::TimedInput>& presses, std::int64_t score);

    // The referee.
    /// The index of the one that is nearest to the cursor, if the judgement has any.
    std::optional<int> current_fault() const;
    Pulses time_of(const referee::TrackFault& fault) const;
    /// `way` is 1 or -1. It goes round at either end.
    void go_to_fault(int way);
    bool can_fix() const;
    void accept_fix();
    /// The stretch of the trail that the current fault is about, if it is about one.
    std::optional<Span> faulty_trail() const;

private:
    void add_copy(const Selection& copied, Pulses at);
    bool lay_commits(const TrackDef& bare, const std::vector<Span>& stretches);
    void tell_of_room(Pulses made);
    void show_change(const TrackItems& changed);
    void announce_verdict();

    const Services* services_;
    Draft draft_;
    Pulses cursor_ = 0;
    int row_ = runner::middle_lane;
    std::size_t snap_ = 0;
    Tool tool_ = Tool::jump;
    std::array<Brush, tool_count> slots_;
    Selection selection_;
    TrackItems covered_;  // Twins that the selection has landed on. A track holds only one of the two.
    std::optional<Pulses> mark_;
    Selection clipboard_;
    Remark remark_;
    bool faulted_ = false;
};

}  // namespace present::editing
