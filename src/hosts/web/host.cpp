#include "hosts/web/host.hpp"

#include <fmt/core.h>

#include "data/recording/run_json.hpp"
#include "data/replays/links.hpp"
#include "data/tracks/open_track.hpp"
#include "engine/core/blend.hpp"
#include "system/files/file_roles.hpp"
#include "system/files/pack_builder.hpp"

namespace web {
namespace {

/// A phone begins low and works its way up, since a stutter in a first run is worse than a plainer picture.
gfx::LevelRange automatic_levels(const std::string& renderer, bool phone) {
    const gfx::LevelRange range = gfx::levels_for(renderer);
    return phone ? gfx::LevelRange{gfx::Level::smooth, std::min(range.highest, gfx::Level::medium)} : range;
}

emscripten::val object_of(std::initializer_list<std::pair<const char*, float>> numbers) {
    emscripten::val object = emscripten::val::object();
    for (const auto& [name, number] : numbers) {
        object.set(name, number);
    }
    return object;
}

emscripten::val wishes_of(const game::Requests& requests, const game::Game& game) {
    const present::Scene& scene = game.router().scene();
    emscripten::val wishes = emscripten::val::object();
    wishes.set("running", game.running());
    wishes.set("inPlay", scene.in_play());
    wishes.set("editing", game.router().place() == present::Place::editor);
    wishes.set("runAtStake", scene.has_run_at_stake());
    wishes.set("pointer", scene.wants_pointer());
    wishes.set("captureMouse", scene.steers_by_mouse());
    wishes.set("pickFile", requests.pick_file);
    wishes.set("paste", requests.paste);
    wishes.set("rumble", object_of({{"strength", requests.rumble.strength}, {"seconds", requests.rumble.seconds}}));
    if (requests.clipboard) {
        wishes.set("clipboard", *requests.clipboard);
    }
    if (requests.shared) {
        wishes.set("shared", *requests.shared);
    }
    if (requests.download) {
        wishes.set("downloadName", requests.download->name);
        wishes.set("downloadText", requests.download->text);
    }
    return wishes;
}

}  // namespace

Host::Host(const emscripten::val& query, const std::string& renderer, bool phone, double refresh_seconds)
    : options_(read_options(query)),
      when_automatic_(automatic_levels(renderer, phone)),
      refresh_seconds_(refresh_seconds),
      devices_(phone ? input::Device::touch : input::Device::keyboard),
      session_(options_),
      saved_quality_(session_.state.settings().quality) {
    use_page_context();
    for (const std::string& fault : options_.faults) {
        refuse(fault);
    }
}

emscripten::val Host::frame(const emscripten::val& given) {
    const auto seconds = given["seconds"].as<double>();
    const emscripten::val screen = given["screen"];
    const auto length = [&](const char* name) { return screen[name].as<float>(); };
    size_ = glm::max(glm::ivec2(length("width"), length("height")), 1);
    session_.live.describe_screen(length("density"),
                                  {length("left"), length("top"), length("right"), length("bottom")});

    input::Input input = devices_.read(given, session_.state.settings().bindings);
    input.hidden = input.hidden || !has_context_;
    const game::Requests requests = session_.live.advance(input, seconds, size_);
    emscripten::val wishes = wishes_of(requests, session_.game());
    wishes.set("fullscreen", session_.state.settings().fullscreen);
    wishes.set("device", static_cast<int>(input.device));
    if (!input.hidden) {
        session_.soundtrack.set_volumes(session_.state.settings());
        session_.soundtrack.update(static_cast<float>(seconds));
        draw(seconds, wishes);
    }
    if (!session_.game().running()) {
        session_.live.start_again();
    }
    return wishes;
}

void Host::draw(double seconds, emscripten::val& wishes) {
    if (std::exchange(saved_quality_, session_.state.settings().quality) != session_.state.settings().quality) {
        options_.quality.reset();
    }
    if (const saves::QualityChoice choice = options_.quality.value_or(saved_quality_);
        !display_ || display_->choice() != choice) {
        display_.emplace(choice, when_automatic_, refresh_seconds_);
    }
    wishes.set("automaticQuality", display_->choice() == saves::QualityChoice::automatic);
    constexpr double smoothing = 0.05;
    report_.seconds = core::mix(report_.seconds, seconds, smoothing);
    const gfx::DrawList list = session_.game().draw(size_, report_);
    report_.cost = display_->show(list, size_, seconds);
    if (list.text_field && session_.game().router().scene().wants_text()) {
        const gfx::vec4 field = *list.text_field;
        emscripten::val place = object_of({{"x", field.x}, {"y", field.y}, {"width", field.z}, {"height", field.w}});
        wishes.set("textField", place);
    }
}

void Host::set_has_context(bool has) {
    has_context_ = has;
    display_.reset();
}

void Host::note_fullscreen(bool fullscreen) {
    saves::Settings settings = session_.state.settings();
    if (std::exchange(settings.fullscreen, fullscreen) != fullscreen) {
        session_.state.change_settings(settings);
    }
}

void Host::report_refusals(const std::function<void()>& action) {
    try {
        action();
    } catch (const core::InputError& error) {
        refuse(error.what());
    }
}

void Host::open_file(const std::string& name, const std::string& text) {
    report_refusals([&] {
        const core::NamedText file{name, text};
        if (saves::GameState::is_export(file) || tracks::holds_track(text) || !files::looks_like_a_record(text)) {
            session_.game().open_file(file);
            return;
        }
        files::PackBuilder builder(name);
        builder.add_record(name, [&](std::size_t most) { return text.substr(0, most); });
        add_pack(builder.finish());
    });
}

void Host::open_pack(const std::string& name, const emscripten::val& entries) {
    report_refusals([&] {
        files::PackBuilder builder(name);
        builder.count_entries(entries["length"].as<std::size_t>());
        for (const emscripten::val& entry : entries) {
            const std::filesystem::path path = std::filesystem::path(entry["name"].as<std::string>()).relative_path();
            builder.add_file(path.lexically_normal(), [&](std::size_t most) {
                if (entry["bytes"].isUndefined()) {
                    throw core::InputError(fmt::format("{}/{}: larger than the limit of {} MiB, or {} MiB in all", name,
                                                       path.string(), files::max_record_mebibytes,
                                                       files::max_pack_mebibytes));
                }
                return entry["bytes"].as<std::string>().substr(0, most);
            });
        }
        add_pack(builder.finish());
    });
}

void Host::add_pack(content::Pack pack) {
    pack.short_name = pack.name;
    session_.live.add_pack({pack.name, pack.name, pack.name}, present::PackOrigin::page, pack);
    tell(fmt::format("Playing with {} until this page is closed. Runs that it changes have their own board.",
                     pack.name));
    for (const std::string& warning : pack.warnings) {
        refuse(warning);
    }
}

emscripten::val Host::verify(const std::string& text) const {
    try {
        core::require_within_limit("the replay", text.size() / 4 * 3, replays::max_replay_mebibytes);
        const core::NamedText file =
            replays::is_link(text) ? replays::replay_in_link(text) : core::NamedText{"the replay", text};
        return emscripten::val(
            recording::verdict_line(replays::verify_replay(file, session_.packs.rules().rulesets())));
    } catch (const core::InputError& error) {
        return emscripten::val::global("Error").new_(std::string(error.what()));
    }
}

emscripten::val Host::texts() {
    emscripten::val lines = emscripten::val::array();
    for (const ui::Placement& note : session_.game().placements(size_)) {
        if (!note.text.empty() && note.opacity > 0.5f) {
            const ui::Rect place = note.place;
            emscripten::val line =
                object_of({{"x", place.x}, {"y", place.y}, {"width", place.width}, {"height", place.height}});
            line.set("text", note.text);
            lines.call<void>("push", line);
        }
    }
    return lines;
}

}  // namespace web
