// All that the editor's controls act on: the editor itself, the timeline's view, the sheet that is open, and what has
// been asked of the scene, which owns this.
#pragma once

#include "engine/ui/name_entry.hpp"
#include "present/editor/model/track_editor.hpp"
#include "present/editor/screen/editor_layout.hpp"
#include "present/editor/screen/timeline_map.hpp"

namespace present::editing {

enum class SheetKind : std::uint8_t { palette, chunks, menu, settings, share, keys, name, author };

struct OpenSheet {
    SheetKind kind = SheetKind::menu;
    int tab = 0;
    int page = 0;
    std::optional<int> focus;                     ///< Among its controls. Empty for the entry that it suggests.
    std::optional<ui::NameEntry> field;           ///< Of the last two kinds,
    SheetKind opened_from = SheetKind::settings;  ///< which lead back to this.
};

struct Workbench {
    Workbench(const Services& lent, const Route& route) : services(lent), editor(lent, route), layout(lent.grid) {}

    void open(SheetKind kind, int tab = 0) { sheet = OpenSheet{kind, tab}; }
    bool high_contrast() const { return services.settings().comfort.high_contrast; }

    const Services& services;
    TrackEditor editor;
    EditorLayout layout;
    TimelineMap map;
    std::optional<OpenSheet> sheet;
    OpenSheet last_chunks{SheetKind::chunks};  ///< The picker opens where it was left.
    bool mirror_stamps = false;
    std::optional<Pulses> played_to;  ///< Where the last playtest ended.
    std::optional<Pulses> play_from;  ///< This and the next are for the scene to act on.
    bool leaving = false;
};

}  // namespace present::editing
