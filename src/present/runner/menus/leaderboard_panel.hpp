// The top ten as a table, padded with --- where it is short.
#pragma once

#include "data/saves/leaderboard.hpp"
#include "engine/ui/canvas.hpp"

namespace present {

/// The caller draws the sheet behind it. `own_rank` is marked as the player's; 0 marks none. A daily board is
/// headed by its `day`.
void draw_leaderboard(const ui::Canvas& canvas, ui::Rect place, const saves::Leaderboard& board, int own_rank = 0,
                      std::string_view day = {});

/// Says which ruleset the board at `place` ranks, unless the first is the only one that there is, and in Ship It which
/// severity.
void draw_board_ruleset(const ui::Canvas& canvas, ui::Rect place, const saves::BoardId& board,
                        const runner::RulesetId& current);

/// The words of one row, for a board that is laid out some other way.
void draw_leaderboard_row(const ui::Canvas& canvas, ui::Rect row, const saves::Leaderboard& board, int rank, bool own);

}  // namespace present
