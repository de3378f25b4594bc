// The real game, played from the editor's cursor and recorded nowhere. The editor hands it every call of a scene until
// it is `over`, and then destroys it. It publishes PlayheadCut as it starts, and PlaytestEnded once. Seconds.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "present/common/scene.hpp"
#include "sim/referee/tracks/judgement.hpp"

namespace present {

class Playtest final : public Scene {
public:
    struct AuthorRun {
        std::vector<runner::TimedInput> presses;  ///< For `TrackDef::author_run`.
        std::int64_t score = 0;
    };

    /// It opens a little before `from`, where the judgement's way through is at rest. The judgement may be null or of
    /// an earlier track, and is not kept. The services and the rules must outlive this.
    Playtest(const Services& services, const runner::Rulebook& rules, runner::SharedTrack track, runner::Pulses from,
             const referee::Judgement* judgement);
    Playtest(const Playtest&) = delete;
    Playtest& operator=(const Playtest&) = delete;
    ~Playtest() override;

    void handle(const input::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;
    /// Ends it, since there is nothing to lose.
    void interrupt() override;
    bool wants_pointer() const override { return true; }
    bool in_play() const override { return !over(); }

    bool over() const;
    /// Where Hoppy is, or was caught.
    runner::Pulses reached() const;
    /// The best that went from the start line to the finish with no autopilot, assist or mark, if any did.
    const std::optional<AuthorRun>& author_run() const;
    const runner::Run& run() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace present
