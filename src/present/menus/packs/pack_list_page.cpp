// Every pack with its switch, and last a row that says how to add one. Sends PackSwitched, Copied and FileWanted.
#include <fmt/core.h>

#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/common/notices.hpp"
#include "present/menus/packs/pack_banner.hpp"
#include "present/menus/packs/pack_pages.hpp"

namespace present {
namespace {

std::string_view standing_of_pack(const ListedPack& pack) {
    if (!pack.checked && !pack.on) {
        return "Off. Reading it…";
    }
    if (pack.faults.empty()) {
        return pack.on ? "On." : "Off.";
    }
    if (!pack.on) {
        return "Off, and faulty.";
    }
    return pack.in_use ? "On, as it last worked." : "On, but left out until it is mended.";
}

std::string_view origin_of_pack(PackOrigin origin) {
    switch (origin) {
        case PackOrigin::flag: return "It came from --content, and marks every run.";
        case PackOrigin::dropped: return "It was dropped here, and marks every run until you quit.";
        case PackOrigin::page: return "It lasts until this page is closed.";
        case PackOrigin::folder: break;
    }
    return "It is in the packs folder.";
}

void draw_pack_switch(const ui::Canvas& canvas, ui::Rect place, bool on, ui::Color ink) {
    const float radius = place.height / 2;
    canvas.panel(place, on ? ui::good : gfx::faded(ui::night, 0.6f), radius);
    const ui::vec2 knob{on ? place.right() - radius : place.x + radius, place.centre().y};
    canvas.disc(knob, radius - 3, on ? ui::night : ui::muted);
    if (on) {
        canvas.polygon(art::check_mark(), knob, 6, ui::good);
    }
    canvas.text(place.at(0, 0.5f) - ui::vec2(10, 0), on ? "On" : "Off", ui::body(20, ink, ui::Align::right));
}

class PackListPage final : public Page {
public:
    PackListPage(const Services& services, int& row) : services_(&services), row_(&row) {
        list_.focus_on(row);
        note_focus();
    }

    ui::Response handle(const input::InputEvent& event) override {
        follow_list();
        ui::Response response = handle_previewing(list_, event);
        note_focus();
        // A finger on the switch itself means it, even on a row that had no focus.
        if (focused() != nullptr && is_click(event, switch_zone(list_.row(list_.focus())))) {
            response = ui::Response::chosen;
        }
        if (response != ui::Response::chosen) {
            return response;
        }
        if (const ListedPack* pack = focused()) {
            services_->bus.publish(PackSwitched{pack->key, !pack->on});
        } else if (folder().empty()) {
            services_->bus.publish(FileWanted{});
        } else {
            services_->bus.publish(Copied{folder()});
            services_->bus.publish(Confirmation{"The folder's path is copied"});
        }
        return response;
    }

    void update(float /*seconds*/) override { follow_list(); }

    void draw(const ui::Canvas& canvas) const override {
        list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            if (index < std::ssize(packs())) {
                draw_pack_row(canvas, packs()[index], row, ink);
            } else {
                draw_row(canvas, row, ink, "Add a pack", folder().empty() ? "Pick a file" : "Copy the path");
            }
        });
        if (const ListedPack* pack = focused()) {
            describe(canvas, *pack);
        } else {
            explain_adding(canvas);
        }
    }

    std::vector<ui::Prompt> prompts() const override {
        if (focused() == nullptr) {
            return {ui::choose_prompt, ui::select_prompt};
        }
        return {ui::choose_prompt, {"Enter", "A", focused()->on ? "Switch off" : "Switch on"}};
    }

private:
    const std::vector<ListedPack>& packs() const { return services_->packs->packs; }
    const std::string& folder() const { return services_->packs->folder; }
    const ListedPack* focused() const {
        return list_.focus() < std::ssize(packs()) ? &packs()[list_.focus()] : nullptr;
    }
    void lay_out() override { detail_ = place_beside_detail(list_, area(), 330); }
    static ui::Rect switch_zone(ui::Rect row) { return row.take_right(116); }

    void note_focus() {
        *row_ = list_.focus();
        focused_key_ = focused() != nullptr ? focused()->key : "";
    }

    /// The focus stays on its pack when another comes or goes above it.
    void follow_list() {
        if (list_.count() != std::ssize(packs()) + 1) {
            list_.recount(static_cast<int>(packs().size()) + 1);
        }
        const auto found = std::ranges::find(packs(), focused_key_, &ListedPack::key);
        if (const auto index = static_cast<int>(found - packs().begin());
            found != packs().end() && index != list_.focus()) {
            list_.focus_on(index);
        }
        note_focus();
    }

    static void draw_pack_row(const ui::Canvas& canvas, const ListedPack& pack, ui::Rect row, ui::Color ink) {
        draw_pack_switch(canvas, ui::centred({row.right() - 40, row.centre().y}, 52, 28), pack.on, ink);
        row.take_right(switch_zone(row).width);
        if (!pack.faults.empty()) {
            draw_fault_sign(canvas, row.take_right(30).centre());
        }
        canvas.fitted_text(row.at(0, 0.5f) + ui::vec2(16, 0), unicode::isolated(pack.name), ui::body(22, ink),
                           row.width - 24);
    }

    void describe(const ui::Canvas& canvas, const ListedPack& pack) const {
        Column column(canvas, detail_, pack.faults.empty() ? ui::muted : ui::danger);
        column.heading(unicode::isolated(pack.name));
        if (!pack.holds.empty()) {
            column.passage(pack.holds, ui::white, 3);
        }
        column.passage(fmt::format("{} {}", standing_of_pack(pack), origin_of_pack(pack.origin)), ui::muted, 3);
        if (!pack.faults.empty()) {
            const std::size_t count = pack.faults.size();
            column.passage(
                count == 1 ? "1 fault, in full under Faults:" : fmt::format("{} faults, in full under Faults:", count),
                ui::danger, 1);
            column.passage(pack.faults.front());
            return;
        }
        if (!pack.warnings.empty()) {
            column.passage("Some files were left out: see Faults.", ui::accent, 1);
        }
        if (pack.checked) {
            describe_scores(column, pack);
        }
    }

    void describe_scores(Column& column, const ListedPack& pack) const {
        int left = area().upright ? 2 : 4;
        bool any = false;
        for (const PackBoard& board : pack.boards) {
            const auto& entries = services_->state.leaderboard({}, board.id).entries();
            if (!entries.empty() && left-- > 0) {
                column.tight(true).fact(board.title.size() > 24 ? "A track" : unicode::isolated(board.title),
                                        "Best " + grouped(entries.front().score));
                any = true;
            }
        }
        if (!any) {
            column.passage(pack.boards.empty() ? "It changes no run, so scores go on the usual boards."
                                               : "Runs with it have their own board, which has no score yet.",
                           ui::muted);
        }
    }

    void explain_adding(const ui::Canvas& canvas) const {
        Column column(canvas, detail_);
        column.heading(packs().empty() ? "NO PACKS YET" : "ADD A PACK")
            .passage("A pack brings new chunks, bosses, tracks, quests or places.");
        if (folder().empty()) {
            column.passage("Pick its zip or one record, or drop it on this page.", ui::muted);
        } else {
            column.passage("Put its folder, its zip or one record here, and it turns up in this list:", ui::muted)
                .passage(folder(), ui::good);
        }
    }

    const Services* services_;
    int* row_;
    std::string focused_key_;
    ui::List list_{{}, 1, static_cast<int>(packs().size()) + 1};
    ui::Rect detail_;
};

}  // namespace

std::unique_ptr<Page> pack_list_page(const Services& services, int& row) {
    return std::make_unique<PackListPage>(services, row);
}

}  // namespace present
