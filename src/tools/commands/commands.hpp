// Every command but play itself. Each returns the program's exit status.
#pragma once

#include "tools/exit_status.hpp"
#include "tools/options.hpp"

namespace tools {

/// Steps the rules with no window, clock or saved data, so the same options always print the same line of JSON.
int simulate(const SimOptions& options);

/// Plays a replay again with no window, holds it to what it claims, and prints the verdict as one line of JSON.
int verify(const std::filesystem::path& file, const RuleOptions& rules);

/// Prints the fragment of a link to a replay. It plays nothing, and so needs none of the run's packs.
int print_link(const std::filesystem::path& file);

/// Writes all that is saved as one file.
int export_saves(const TransferOptions& options);
/// Adds such a file to what is saved, and says what came of it.
int import_saves(const TransferOptions& options);

/// Runs the referee's four checks and prints what they found.
int prove(const ProveOptions& options);

/// Plays Ship It with each bot, and holds the figures to the aims that the mode is tuned to.
int measure_balance(const BalanceOptions& options);

/// Says everything that is wrong with the shipped content, or with packs laid over it. A file that is not even JSON is
/// bad input, and any other fault a failed check.
int check_content(const RuleOptions& options);
/// Checks records in the same way, and moves those in which nothing is wrong among the shipped ones.
int approve_content(const ApproveOptions& options);
/// Has the quest bot play a new game, and prints a line of JSON for each quest.
int play_content(const ContentPlayOptions& options);

/// Prints the tracks among the content as a JSON array.
int list_tracks(const RuleOptions& options);
/// Prints the referee's verdict and the medals as JSON. An unfair track is a failed check.
int check_track(const std::string& track, const RuleOptions& options);
int print_track_code(const std::string& track, const RuleOptions& options);
/// Prints its record.
int export_track(const std::string& track, const RuleOptions& options);

/// Measures the animation of every creature, records one of Kern's strides, or draws filmstrips.
int run_lab(const LabOptions& options);

/// Prints as JSON how long the busiest frames take. Uses a display if there is one, and changes no saved data.
int bench(const PlayOptions& options);
/// Lets the autopilot play run after run in real time, and prints a line of JSON after each with the memory and the
/// OpenGL objects in use. Likewise uses a display if there is one, and changes no saved data.
int soak(const PlayOptions& options);

/// Writes the screenshots into `options.screenshot_dir`. Needs no display and changes no saved data.
int write_gallery(const PlayOptions& options);

}  // namespace tools
