// The tutorial, then every stage and boss that the player has reached, and the next one still to be earned.
#include <fmt/core.h>

#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/menus/runs/drills_page.hpp"
#include "present/menus/runs/run_pages.hpp"
#include "sim/runner/boss/escalation.hpp"

namespace present {
namespace {

/// Row 0 is the tutorial. After it, stages and their bosses take turns.
runner::RunSetup drill_in_row(int row) {
    return {.intro = runner::IntroMode::brief, .stage_index = (row + 1) / 2, .at_boss = row % 2 == 0};
}

int last_row_reached(const saves::Career& career) {
    const std::int64_t row = std::max(2 * career.best(saves::figure::stage) - 1, 2 * career.best(saves::figure::boss));
    return static_cast<int>(std::clamp<std::int64_t>(row, 1, 2 * runner::max_start_stage));
}

class PracticePage final : public DrillsPage {
public:
    explicit PracticePage(const Services& services) : DrillsPage(services, services.rules), services_(&services) {
        drills().recount(reached_ + 2);
        show_focus();
    }

    ui::Response handle(const input::InputEvent& event) override {
        const ui::Response response = handle_previewing(drills(), event);
        if (response == ui::Response::moved) {
            show_focus();
        }
        if (response != ui::Response::chosen) {
            return response;
        }
        if (drills().focus() == 0) {
            services_->go({.place = Place::tutorial, .from = Place::hub});
        } else if (drills().focus() <= reached_) {
            runner::Replay opening{.setup = drill_in_row(drills().focus()), .marks = {runner::Mark::practice}};
            opening.setup.seed = services_->next_seed();
            services_->go(chosen_run(opening));
        }
        return drills().focus() <= reached_ ? response : ui::Response::none;
    }

    void draw(const ui::Canvas& canvas) const override {
        drills().draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            const runner::RunSetup drill = drill_in_row(index);
            const std::string stage = fmt::format("Stage {}", drill.stage_index);
            const bool offered = index == drills().focus() && canvas.device() == input::Device::touch;
            const std::string_view sort = index > 0 && drill.at_boss ? "Boss" : "";
            const std::string_view remark = offered ? "Tap to play" : sort;
            if (index == 0) {
                draw_row(canvas, row, ink, "Tutorial", remark);
            } else if (index > reached_) {
                draw_row(canvas, row, ink == ui::white ? ui::muted : ink, drill.at_boss ? "???" : stage, "Not reached");
            } else {
                draw_row(canvas, row, ink, drill.at_boss ? boss_of(drill).name : stage, remark);
            }
        });
        draw_detail(canvas);
    }

private:
    const runner::BossDef& boss_of(const runner::RunSetup& drill) const {
        const runner::Catalog& catalog = services_->rules.catalog;
        return catalog.bosses[runner::boss_slot(catalog, drill.stage_index)];
    }

    void show_focus() {
        const runner::RunSetup drill = drill_in_row(std::max(drills().focus(), 1));
        const bool boss_on_show = drill.at_boss && drills().focus() <= reached_;
        showcase().set_stage(drill.stage_index);
        showcase().show(boss_on_show ? Exhibit(&boss_of(drill)) : Exhibit());
    }

    void draw_detail(const ui::Canvas& canvas) const {
        Column column(canvas, caption());
        if (drills().focus() == 0) {
            column.heading("TUTORIAL").passage("The four moves, one at a time. The corridor waits for you.");
            return;
        }
        if (drills().focus() > reached_) {
            column.heading("NOT REACHED", ui::muted).passage("Get this far in a run, and it opens here for good.");
            return;
        }
        const runner::RunSetup drill = drill_in_row(drills().focus());
        const runner::Tuning& tuning = services_->rules.tuning;
        const runner::BossDef& boss = boss_of(drill);
        column.heading(drill.at_boss ? boss.name : fmt::format("STAGE {}", drill.stage_index), color_of(boss.look));
        if (drill.at_boss) {
            const int cycle = runner::boss_cycle(services_->rules.catalog, drill.stage_index);
            column.fact("Health", grouped(runner::boss_max_hp(tuning, boss, cycle)));
        } else {
            const runner::Pace pace(tuning, drill.stage_index, runner::clean_run_clock(tuning, drill.stage_index));
            column.fact("Opening speed", fmt::format("{:.0f} m/s", pace.speed()));
        }
        column.passage("Practice stays off the boards, and counts for no mission.", ui::muted, 2);
    }

    const Services* services_;
    int reached_ = last_row_reached(services_->state.career());
};

}  // namespace

std::unique_ptr<Page> practice_page(const Services& services) {
    return std::make_unique<PracticePage>(services);
}

}  // namespace present
