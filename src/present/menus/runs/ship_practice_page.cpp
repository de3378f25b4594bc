// Ship It's drills: each place with its set piece, and then each boss.
#include <fmt/core.h>

#include "present/common/looks.hpp"
#include "present/menus/run_kinds.hpp"
#include "present/menus/runs/drills_page.hpp"
#include "present/menus/runs/run_pages.hpp"

namespace present {
namespace {

/// Each boss is met at the first stage that it can end.
std::vector<runner::RunSetup> ship_drills(const runner::Rulebook& rules) {
    const runner::Catalog& catalog = rules.catalog;
    std::vector<runner::RunSetup> drills;
    drills.reserve(catalog.set_pieces.size() + catalog.bosses.size());
    for (int piece = 0; piece < std::ssize(catalog.set_pieces); ++piece) {
        drills.push_back({.intro = runner::IntroMode::brief, .route = {.set_piece = piece}});
    }
    for (int boss = 0; boss < std::ssize(catalog.bosses); ++boss) {
        const int stage = catalog.bosses[boss].finale ? rules.tuning.stages_to_ship : catalog.bosses[boss].from_stage;
        drills.push_back({.stage_index = stage, .at_boss = true, .route = {.boss = boss}});
    }
    std::ranges::stable_sort(drills, {}, [&](const runner::RunSetup& drill) {
        return std::pair(drill.at_boss,
                         drill.at_boss ? drill.stage_index : catalog.set_pieces[drill.route.set_piece].order);
    });
    return drills;
}

class ShipPracticePage final : public DrillsPage {
public:
    ShipPracticePage(const Services& services, RunKind kind)
        : DrillsPage(services, services.rulesets.current(runner::Mode::ship)), services_(&services), kind_(kind) {
        drills().recount(static_cast<int>(setups_.size()));
        show_focus();
    }

    ui::Response handle(const input::InputEvent& event) override {
        const ui::Response response = handle_previewing(drills(), event);
        if (response == ui::Response::moved) {
            show_focus();
        } else if (response == ui::Response::chosen) {
            runner::Replay opening = opening_of(kind_, focused());
            opening.setup.seed = services_->next_seed();
            opening.marks.add(runner::Mark::practice);
            services_->go(chosen_run(opening));
        }
        return response;
    }

    void draw(const ui::Canvas& canvas) const override {
        drills().draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            const runner::RunSetup& drill = setups_[index];
            const bool offered = index == drills().focus() && canvas.device() == input::Device::touch;
            const std::string_view sort = drill.at_boss ? "Boss" : "Place";
            draw_row(canvas, row, ink, drill.at_boss ? boss_of(drill).name : place_of(drill).name,
                     offered ? "Tap to play" : sort);
        });
        Column column(canvas, caption());
        if (focused().at_boss) {
            const runner::BossDef& boss = boss_of(focused());
            column.heading(boss.name, color_of(boss.look)).passage(advice_against(boss), ui::white, 2);
        } else {
            const runner::SetPieceDef& piece = piece_of(focused());
            column.heading(piece.name, color_of(piece.look)).passage(piece.story, ui::white, 2);
        }
        column.passage(fmt::format("Severity {}. It stays off the boards.", kind_.severity), ui::muted, 1);
    }

private:
    const runner::RunSetup& focused() const { return setups_[drills().focus()]; }
    const runner::BossDef& boss_of(const runner::RunSetup& drill) const {
        return rules_->catalog.bosses[drill.route.boss];
    }
    const runner::SetPieceDef& piece_of(const runner::RunSetup& drill) const {
        return rules_->catalog.set_pieces[drill.route.set_piece];
    }
    const runner::PlaceDef& place_of(const runner::RunSetup& drill) const {
        return runner::place_named(rules_->catalog, piece_of(drill).place);
    }

    void show_focus() {
        showcase().show(focused().at_boss ? Exhibit(&boss_of(focused())) : Exhibit(&place_of(focused())));
    }

    const Services* services_;
    RunKind kind_;
    const runner::Rulebook* rules_ = &services_->rulesets.current(runner::Mode::ship);
    std::vector<runner::RunSetup> setups_ = ship_drills(*rules_);
};

}  // namespace

std::unique_ptr<Page> ship_practice_page(const Services& services, RunKind kind) {
    return std::make_unique<ShipPracticePage>(services, kind);
}

}  // namespace present
