// Every chunk, boss and track of the packs, each to be played by itself. Sends TrialWanted.
#include <fmt/core.h>

#include "present/menus/packs/pack_pages.hpp"

namespace present {
namespace {

std::string sort_of_trial(const Trial& trial) {
    if (trial.kind == Trial::Kind::track) {
        return "Track";
    }
    return fmt::format("{} {}", trial.run.mode == runner::Mode::ship ? "Ship It" : "Classic",
                       trial.kind == Trial::Kind::chunk ? "chunk" : "boss");
}

std::string_view how_trial_plays(Trial::Kind kind) {
    switch (kind) {
        case Trial::Kind::chunk: return "A short track plays it a few times, plain and mirrored.";
        case Trial::Kind::boss: return "The real fight, at the first stage that it can end.";
        case Trial::Kind::track: break;
    }
    return "From the start line. To play it for a score, find it under Tracks.";
}

class PackTrialsPage final : public Page {
public:
    PackTrialsPage(const Services& services, int& row) : services_(&services), row_(&row) {
        follow_list();
        list_.focus_on(row);
    }

    ui::Response handle(const input::InputEvent& event) override {
        const ui::Response response = handle_previewing(list_, event);
        *row_ = list_.focus();
        if (response == ui::Response::chosen) {
            services_->bus.publish(TrialWanted{rows_[*row_].key, rows_[*row_].trial});
        }
        return response;
    }

    void update(float /*seconds*/) override { follow_list(); }

    void draw(const ui::Canvas& canvas) const override {
        if (rows_.empty()) {
            draw_empty_page(canvas, area().body, "NOTHING TO PLAY YET",
                            "Each chunk, boss and track of a pack is listed here, to be played by itself.");
            return;
        }
        list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            const bool offered = index == list_.focus() && canvas.device() == input::Device::touch;
            draw_row(canvas, row, ink, unicode::isolated(rows_[index].trial.id),
                     offered ? "Tap to play" : sort_of_trial(rows_[index].trial));
        });
        const Row& row = rows_[list_.focus()];
        Column column(canvas, detail_);
        column.heading(unicode::isolated(row.trial.id))
            .passage(fmt::format("{} of {}", sort_of_trial(row.trial), unicode::isolated(row.pack)), ui::muted, 1)
            .passage(how_trial_plays(row.trial.kind));
        column.passage(services_->packs->folder.empty()
                           ? "It is practice."
                           : "It is practice. Save its file, and it starts again with the edit.",
                       ui::good);
        if (!row.on) {
            column.passage("Playing switches its pack on.", ui::accent);
        }
    }

    std::vector<ui::Prompt> prompts() const override {
        return rows_.empty() ? std::vector<ui::Prompt>() : std::vector{ui::choose_prompt, {"Enter", "A", "Play"}};
    }

private:
    struct Row {
        std::string key;
        std::string pack;
        bool on = false;
        Trial trial;
    };

    void lay_out() override { detail_ = place_beside_detail(list_, area(), 280); }

    void follow_list() {
        rows_.clear();
        for (const ListedPack& pack : services_->packs->packs) {
            for (const Trial& trial : pack.trials) {
                rows_.push_back({pack.key, pack.name, pack.on, trial});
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

std::unique_ptr<Page> pack_trials_page(const Services& services, int& row) {
    return std::make_unique<PackTrialsPage>(services, row);
}

}  // namespace present
