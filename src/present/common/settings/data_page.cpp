#include "present/common/settings/data_page.hpp"

#include "present/common/packs.hpp"

namespace present {
namespace {

struct DataRow {
    std::string_view name;
    std::string_view help;
    std::function<void()> action;  ///< Empty where the help says what to do instead.
};

std::vector<DataRow> data_rows(const Services& services) {
    std::vector<DataRow> rows{
        {"Export", "Scores, replays, progress and settings in one file, which any other copy of the game can import.",
         [&services] { services.bus.publish(Download{services.state.export_all()}); }}};
    if (services.in_browser) {
        rows.push_back({"Import or open a pack",
                        "Pick an export, a pack's zip or a replay. An import adds to what is here.",
                        [&services] { services.bus.publish(FileWanted{}); }});
    } else {
        rows.push_back({"Import or open a pack", "Drop the file on this window. An import adds to what is here.", {}});
    }
    if (services.packs != nullptr) {
        rows.push_back({"Packs",
                        "Switch packs on and off, play their chunks and bosses, and see their faults and scores.",
                        [&services] { services.bus.publish(PacksWanted{}); }});
    }
    return rows;
}

class DataPage final : public Page {
public:
    explicit DataPage(const Services& services) : rows_(data_rows(services)) {}

    ui::Response handle(const input::InputEvent& event) override {
        const ui::Response response = list_.handle(event);
        if (response == ui::Response::chosen && focused().action) {
            focused().action();
        }
        return response;
    }

    void draw(const ui::Canvas& canvas) const override {
        list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            draw_row(canvas, row, ink, rows_[index].name, rows_[index].action ? "" : "Drop it here");
        });
        draw_help(canvas, help_, focused().name, focused().help);
    }

    std::vector<ui::Prompt> prompts() const override {
        return {ui::choose_prompt, focused().action ? ui::select_prompt : ui::Prompt{}};
    }

private:
    void lay_out() override { help_ = place_above_help(list_, static_cast<int>(rows_.size()), area()); }
    const DataRow& focused() const { return rows_[list_.focus()]; }

    std::vector<DataRow> rows_;
    ui::List list_{{}, 1, static_cast<int>(rows_.size())};
    ui::Rect help_;
};

}  // namespace

std::unique_ptr<Page> data_page(const Services& services) {
    return std::make_unique<DataPage>(services);
}

}  // namespace present
