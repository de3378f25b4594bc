// The boards that runs with a pack have gone on, and the best runs of the one that has the focus.
#include <fmt/core.h>

#include "present/common/formatting.hpp"
#include "present/menus/packs/pack_pages.hpp"

namespace present {
namespace {

class PackScoresPage final : public Page {
public:
    PackScoresPage(const Services& services, int& row) : services_(&services), row_(&row) {
        follow_list();
        list_.focus_on(row);
    }

    ui::Response handle(const input::InputEvent& event) override {
        list_.handle(event);
        return std::exchange(*row_, list_.focus()) != list_.focus() ? ui::Response::moved : ui::Response::none;
    }

    void update(float /*seconds*/) override { follow_list(); }

    void draw(const ui::Canvas& canvas) const override {
        if (rows_.empty()) {
            draw_empty_page(canvas, area().body, "NO SCORES YET",
                            "A run with a pack goes on a board of its own. Switch one on, and play.");
            return;
        }
        list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            draw_row(canvas, row, ink, unicode::isolated(rows_[index].pack),
                     unicode::isolated(rows_[index].board.title));
        });
        const PackBoard& board = rows_[list_.focus()].board;
        Column column(canvas, detail_);
        column.tight(true).heading(unicode::isolated(board.title));
        int rank = 0;
        for (const saves::LeaderboardEntry& entry : services_->state.leaderboard({}, board.id).entries()) {
            column.fact(fmt::format("{}  {}", ++rank, unicode::isolated(entry.name)), grouped(entry.score));
        }
    }

    std::vector<ui::Prompt> prompts() const override { return {rows_.empty() ? ui::Prompt{} : ui::choose_prompt}; }

private:
    struct Row {
        std::string pack;
        PackBoard board;
    };

    void lay_out() override { detail_ = place_beside_detail(list_, area(), 374); }

    void follow_list() {
        rows_.clear();
        for (const ListedPack& pack : services_->packs->packs) {
            for (const PackBoard& board : pack.boards) {
                if (!services_->state.leaderboard({}, board.id).entries().empty()) {
                    rows_.push_back({pack.name, board});
                }
            }
        }
        if (list_.count() != std::ssize(rows_)) {
            list_.recount(static_cast<int>(rows_.size()));
        }
    }

    const Services* services_;
    int* row_;
    std::vector<Row> rows_;
    ui::List list_{{}, 1, 0};
    ui::Rect detail_;
};

}  // namespace

std::unique_ptr<Page> pack_scores_page(const Services& services, int& row) {
    return std::make_unique<PackScoresPage>(services, row);
}

}  // namespace present
