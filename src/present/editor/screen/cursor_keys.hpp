// Works the editor by keys and by pad: a cursor on the grid, the tools, and each command's shortcut. Seconds.
#pragma once

#include "present/editor/screen/commands.hpp"

namespace present::editing {

class CursorKeys {
public:
    /// It must outlive this.
    explicit CursorKeys(Workbench& bench) : bench_(&bench) {}

    void press(const input::Press& press);
    /// Takes back the offer to leave at the next press of Back, since the player has gone on working.
    void stay();
    /// A pad's sticks: the left repeats its flick while it is held, and the right scrolls and zooms.
    void hold(const input::Held& held, float seconds);

private:
    bool move(const input::Press& press);
    bool change_tool(const input::Press& press);
    void accept();
    void back();

    Workbench* bench_;
    bool marking_by_shift_ = false;
    float until_repeat_ = 0;
    double scrubbed_ = 0;  // What is left over from moving by whole steps, in pulses.
};

}  // namespace present::editing
