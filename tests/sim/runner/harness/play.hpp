// A run under test, with its own rules and a log of every event and the tick that it fell on.
#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "sim/runner/run.hpp"

namespace runner {

inline constexpr Input press_left{.left = true};
inline constexpr Input press_right{.right = true};
inline constexpr Input press_jump{.jump = true};
inline constexpr Input press_roll{.roll = true};
inline constexpr Input press_skip{.skip = true};

/// Events as text: the name, then each field's value.
using Lines = std::vector<std::string>;
Lines lines_of(const Events& events);

template <class Kind>
struct Logged : Kind {
    Ticks tick = 0;
};

class Play {
public:
    explicit Play(const Rulebook& rules, const RunSetup& setup = {});

    const Run& run() const { return run_; }
    const Run* operator->() const { return &run_; }

    void step(Input input = {});
    void wait(Ticks ticks);
    void set_paused(bool paused);
    /// Steps until the next hazard's near face is at most this many ticks from Hoppy's middle.
    void approach(Ticks ticks);

    /// Steps at least once, and until a step sends a `Kind`. Throws if none comes in ten minutes of play.
    template <class Kind>
    Logged<Kind> until() {
        for (Ticks waited = 0; waited < patience; ++waited) {
            const std::size_t from = log_.size();
            step();
            if (const auto found = all<Kind>(from); !found.empty()) {
                return found.front();
            }
        }
        throw std::runtime_error("waited in vain for " + std::string(Kind::names.front()));
    }

    template <class Kind>
    std::vector<Logged<Kind>> all(std::size_t from = 0) const {
        std::vector<Logged<Kind>> found;
        for (std::size_t index = from; index < log_.size(); ++index) {
            if (const Kind* event = std::get_if<Kind>(&log_[index].event)) {
                found.push_back({*event, log_[index].tick});
            }
        }
        return found;
    }

    template <class Kind>
    int count() const {
        return static_cast<int>(all<Kind>().size());
    }

    /// Every event so far whose name starts with `prefix`.
    Lines heard(std::string_view prefix) const;
    /// The same, each led by its tick counted from `origin`.
    Lines timeline(std::string_view prefix, Ticks origin = 0) const;
    /// This tick's events in order, less the running commentary on speed, score, chunks and the Deadline's distance.
    Lines news() const;

private:
    static constexpr Ticks patience = 600 * core::ticks_per_second;

    struct Entry {
        Ticks tick;
        Event event;
    };

    void record();

    std::shared_ptr<const Rulebook> rules_;
    std::shared_ptr<Events> events_ = std::make_shared<Events>();
    Run run_;
    std::vector<Entry> log_;
};

}  // namespace runner
