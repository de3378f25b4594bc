#include "tools/pictures/filmstrips.hpp"

#include <fmt/core.h>

#include "engine/ui/theme.hpp"
#include "present/lab/filmstrip.hpp"
#include "present/lab/subjects.hpp"
#include "tools/output_files.hpp"
#include "tools/pictures/contact_sheet.hpp"
#include "tools/play/display.hpp"

namespace tools {
namespace {

gfx::Image draw_sheet(const present::Filmstrip& strip, gfx::Renderer& renderer, gfx::GlyphAtlas& glyphs) {
    return contact_sheet(strip.cell_size(), {strip.columns(), present::Filmstrip::cells / strip.columns()},
                         [&](int cell) {
                             gfx::DrawList list(glyphs);
                             strip.draw_cell(list, cell);
                             return renderer.capture(list, strip.cell_size());
                         });
}

}  // namespace

void write_filmstrips(const std::filesystem::path& folder) {
    make_output_folder(folder);
    Display display({.quality = QualityChoice::medium}, platform::Visibility::offscreen);
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    const lab::LabWorld lab_world;
    const present::CourseView course(lab_world.land);
    for (const lab::Subject& subject : present::lab_subjects()) {
        for (const lab::FilmShot& shot : lab::shots_for(subject)) {
            const std::filesystem::path file = folder / fmt::format("{}-{}.png", subject.name, shot.name);
            write_picture(file, draw_sheet({subject, shot, lab_world, course}, display.renderer(), glyphs));
            fmt::print("{}\n", file.string());
        }
    }
}

}  // namespace tools
