// What the command line asked for, already checked. Each command takes one of these and knows nothing of flags.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "data/saves/settings.hpp"
#include "sim/referee/skill.hpp"
#include "sim/runner/replay/replay.hpp"

namespace tools {

using OptionalPath = std::optional<std::filesystem::path>;

/// What changes the rules from those shipped.
struct RuleOptions {
    OptionalPath config;
    std::vector<std::filesystem::path> content;  ///< Packs: folders, zips or single records.
};

/// The id of one record to play by itself. At most one is given.
struct TrialOptions {
    std::optional<std::string> chunk;
    std::optional<std::string> boss;
};

enum class StartScene : std::uint8_t { hub, runner, lab, region, editor };
constexpr auto spellings(StartScene) {
    return core::words("hub", "runner", "lab", "region", "editor");
}
using saves::QualityChoice;

struct WindowSize {
    int width = 1280;  ///< Pixels.
    int height = 720;
};

/// Both ends included.
struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

/// For playing, and for the gallery.
struct PlayOptions {
    StartScene scene = StartScene::hub;
    runner::Mode mode = runner::Mode::classic;  ///< Of a run that starts at once, or of the gallery.
    int severity = 1;
    std::string region;  ///< The id of the one to visit, which the content may turn out not to have. Empty to resume.
    std::optional<std::uint64_t> seed;     ///< Without one, each run draws its own.
    OptionalPath data_dir;                 ///< Without one, `files::default_data_folder()`.
    std::optional<WindowSize> size;        ///< Without one, a window is as it was last left.
    std::optional<QualityChoice> quality;  ///< Holds until the player changes the setting.
    bool graybox = false;
    std::optional<referee::Skill> autopilot;
    OptionalPath replay;               ///< To start by watching.
    OptionalPath ghost;                ///< To start by racing.
    std::optional<std::string> track;  ///< To start by playing or editing: a file, a code, a link or an id.
    TrialOptions trial;
    OptionalPath trace;
    RuleOptions rules;
    OptionalPath screenshot_dir;  ///< Asks for the gallery instead of play.
    bool hud = false;             ///< Whether the gallery adds every screen and panel.
    bool touch = false;           ///< Whether its prompts are those for a finger.
    std::string only;  ///< It takes just the pictures whose names contain this. The benchmark times just this place.
    std::optional<double> hour;  ///< Of the gallery's pictures for those who make regions.
    bool error_dialog = false;   ///< Whether a failure is also shown in a window, for want of a terminal.
    double soak_minutes = 0;     ///< Asks the benchmark for a soak instead.
    bool clip = false;           ///< Whether the gallery is only the frames of a moving picture.
    bool still = false;          ///< Whether the benchmark draws one frame over and over.
};

struct ContentPlayOptions {
    RuleOptions rules;
    std::string quest;  ///< Empty for all.
    OptionalPath trace;
};

struct SimOptions {
    runner::Mode mode = runner::Mode::classic;
    runner::RunSetup setup{.seed = 1};
    std::optional<double> seconds;  ///< Without it, 600 of Classic, or an hour in which to finish Ship It.
    std::optional<referee::Skill> autopilot;
    referee::Policy policy;
    std::optional<std::string> track;
    TrialOptions trial;
    OptionalPath inputs;
    RuleOptions rules;
    OptionalPath trace;
    bool states = false;
    OptionalPath record;
};

/// For exporting saves, and for importing them.
struct TransferOptions {
    std::filesystem::path file;
    OptionalPath data_dir;  ///< Without one, `files::default_data_folder()`.
    RuleOptions rules;      ///< Only a pack can tell which of its quest's steps is the later.
};

struct ApproveOptions {
    std::vector<std::filesystem::path> places;  ///< Records, or folders of them.
    bool replace = false;                       ///< Whether one may take the place of an approved record.
};

struct LabOptions {
    OptionalPath json;
    std::optional<double> gait_speed;  ///< In m/s. Asks for one stride instead of the course.
    OptionalPath csv;
    OptionalPath filmstrips;  ///< A folder. Asks for pictures instead of the course.
};

enum class BalancePart : std::uint8_t { expert, novice, perks };

constexpr auto spellings(BalancePart) {
    return core::words("expert", "novice", "perks");
}

struct BalanceOptions {
    SeedRange seeds{1, 100};
    int severity = 1;
    RuleOptions rules;
    std::optional<BalancePart> only;
};

enum class ProofPart : std::uint8_t { hints, chunks, bosses, runs };
constexpr auto spellings(ProofPart) {
    return core::words("hints", "chunks", "bosses", "runs");
}

struct ProveOptions {
    runner::Mode mode = runner::Mode::classic;
    std::optional<int> severity;  ///< Of the whole runs of Ship It. Without one, each in turn.
    SeedRange seeds{1, 100};
    int stages = 12;
    RuleOptions rules;
    std::optional<ProofPart> only;
    std::string subject;  ///< Unless empty, the one chunk or boss to check.
};

}  // namespace tools
