// One mode's lifetime totals, and its records beside or below them.
#include <fmt/core.h>

#include "present/common/formatting.hpp"
#include "present/menus/logbook/logbook_pages.hpp"

namespace present {
namespace {

class StatsPage final : public Page {
public:
    StatsPage(const saves::Career& career, runner::Mode mode) : career_(&career), mode_(mode) {}

    void draw(const ui::Canvas& canvas) const override {
        ui::Rect room = area().body;
        const bool tight = area().upright || area().is_short;
        Column totals(canvas, area().upright ? room.take_top(410, 12) : room.take_left(room.width / 2 - 12, 24));
        Column records(canvas, room.take_top(area().upright ? 270 : room.height));
        totals.tight(tight).heading(mode_ == runner::Mode::ship ? "SHIP IT, ALL TOLD" : "CLASSIC, ALL TOLD");
        records.tight(tight).heading("RECORDS");
        if (mode_ == runner::Mode::ship) {
            list_ship_it(totals, records);
        } else {
            list_classic(totals, records);
        }
        records.room(16);
        records.passage("Practice and the autopilot count for nothing here.", ui::muted);
    }

private:
    std::string total(const char* name) const { return grouped(career_->total(name)); }
    std::string best(const char* name) const { return grouped(career_->best(name)); }

    std::string total_time(const char* name) const {
        const std::int64_t seconds = career_->total(name) / core::ticks_per_second;
        return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    void list_classic(Column& totals, Column& records) const {
        namespace figure = saves::figure;
        totals.fact("Runs", total(figure::runs))
            .fact("Time running", total_time(figure::ticks))
            .fact("Distance", total(figure::metres) + " m")
            .fact("Jumps", total(figure::jumps))
            .fact("Rolls", total(figure::rolls))
            .fact("Hazards dodged", total(figure::dodged))
            .fact("Near misses", total(figure::near_misses))
            .fact("Power-ups", total(figure::power_ups))
            .fact("Hits taken", total(figure::hits))
            .fact("Deadlines shaken off", total(figure::escapes))
            .fact("Bosses beaten", total(figure::bosses_beaten));
        const std::int64_t longest = career_->best(figure::ticks) / core::ticks_per_second;
        records.fact("Best score", best(figure::score))
            .fact("Furthest", best(figure::metres) + " m")
            .fact("Longest", clock_time(static_cast<double>(longest)))
            .fact("Stage reached", best(figure::stage));
    }

    void list_ship_it(Column& totals, Column& records) const {
        namespace figure = saves::figure;
        totals.fact("Runs", total(figure::ship_runs))
            .fact("Releases", total(figure::releases))
            .fact("Time running", total_time(figure::ship_ticks))
            .fact("Commits pushed", total(figure::commits_pushed))
            .fact("Commits lost", total(figure::commits_lost))
            .fact("Whole trails", total(figure::whole_trails))
            .fact("Near misses", total(figure::ship_near_misses))
            .fact("Hits taken", total(figure::ship_hits))
            .fact("Weak points hit", total(figure::weak_points))
            .fact("Bosses beaten", total(figure::ship_bosses));
        records.fact("Best score", best(figure::ship_score))
            .fact("Best push", best(figure::push))
            .fact("Stage reached", best(figure::ship_stage))
            .fact("Severity shipped", career_->best(figure::severity) > 0 ? best(figure::severity) : "None");
    }

    const saves::Career* career_;
    runner::Mode mode_;
};

}  // namespace

std::unique_ptr<Page> stats_page(const Services& services, runner::Mode mode) {
    return std::make_unique<StatsPage>(services.state.career(), mode);
}

}  // namespace present
