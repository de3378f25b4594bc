// The small line drawings on the editor's buttons. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"

namespace present::editing {

enum class Symbol : std::uint8_t {
    none,
    back,
    next,
    close,
    undo,
    redo,
    play,
    play_all,
    menu,
    minus,
    plus,
    pointer,
    range,
    palette,
    chunks,
    commits,
    bin,
    copy,
    paste,
    repeat,
    mirror,
    longer,
    shorter,
    insert_time,
    remove_time,
    flag,
    snap,
    settings,
    share,
    download,
    keys,
    fault,
    check,
    pencil,
    music,
    place,
};

/// `size` is half its width. The colour should be opaque, since strokes overlap.
void draw_symbol(const ui::Canvas& canvas, Symbol symbol, ui::vec2 centre, float size, ui::Color color);

}  // namespace present::editing
