#include "data/content/places/kit_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <glm/trigonometric.hpp>
#include <ranges>

#include "engine/core/suggestion.hpp"

namespace content {
namespace {

// They keep the building of a record's meshes and textures to a fraction of a second.
constexpr double most_vertices = 500'000;
constexpr double most_texels_painted = 8'000'000;
constexpr double most_moving_parts = 64;

std::optional<parts::Color> hex_color(const std::string& text) {
    constexpr std::size_t digits = 6;
    if (text.size() != digits + 1 || text[0] != '#' ||
        text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
        return std::nullopt;
    }
    const unsigned long bits = std::stoul(text.substr(1), nullptr, 16);
    return parts::Color(bits >> 16U, (bits >> 8U) & 0xffU, bits & 0xffU, 255) / 255.0f;
}

glm::vec3 read_angles(const Field& field) {
    glm::vec3 degrees(0);
    take_vector(field, degrees);
    return glm::radians(degrees);
}

parts::Motion read_motion(const Field& field) {
    parts::Motion motion;
    field["kind"].read(motion.kind);
    take_vector(field["by"], motion.by);
    if (motion.kind == parts::MotionKind::spin || motion.kind == parts::MotionKind::swing) {
        motion.by = glm::radians(motion.by);
    }
    field["seconds"].read(motion.seconds);
    field["phase"].read(motion.phase);
    return motion;
}

void take_placement(const Field& field, parts::Part& part) {
    take_vector(field["at"], part.at);
    part.turn = read_angles(field["turn"]);
    take_vector(field["scale"], part.scale);
    if (field["scale"].items().size() == 1) {
        part.scale = glm::vec3(part.scale.x);
    }
    field["mirror"].read(part.mirror);
    for (const Field& each : field["repeat"].items()) {
        parts::Repeat repeat{.count = each["count"].whole(1), .turn = read_angles(each["turn"])};
        take_vector(each["step"], repeat.step);
        each["phase"].read(repeat.phase);
        part.repeats.push_back(repeat);
    }
    part.vary = read_variation(field["vary"]);
    if (field["motion"].valid()) {
        part.motion = read_motion(field["motion"]);
    }
}

std::size_t fewest_points(parts::Shape shape) {
    using enum parts::Shape;
    switch (shape) {
        case lathe:
        case tube:
        case line:
        case band: return 2;
        case plate:
        case extrusion: return 3;
        case window: return 4;
        default: return 0;
    }
}

void take_form(const Field& field, parts::Part& part) {
    field["shape"].read(part.shape);
    take_vector(field["size"], part.size);
    field["width"].read(part.width);
    field["length"].read(part.length);
    field["bevel"].read(part.bevel);
    field["sides"].read(part.sides);
    field["faceted"].read(part.faceted);
    for (const Field& point : field["points"].items()) {
        take_vector(point, part.points.emplace_back(0));
    }
    if (field["shape"].given() == field["model"].given()) {
        field.complain("must have either a shape or a model");
    } else if (part.points.size() < fewest_points(part.shape)) {
        field.complain(
            fmt::format("a {} needs at least {} points", core::name_of(part.shape), fewest_points(part.shape)));
    }
}

}  // namespace

parts::Variation read_variation(const Field& field) {
    parts::Variation vary{.turn = read_angles(field["turn"])};
    take_vector(field["at"], vary.at);
    take_vector(field["scale"], vary.scale);
    field["brightness"].read(vary.brightness);
    return vary;
}

void IdList::add(const Field& id) {
    if (id.valid() && std::ranges::find(ids_, id.text()) != ids_.end()) {
        id.reject(fmt::format("unique, but an earlier {} has it too", sort_));
    }
    ids_.push_back(id.text());
}

std::optional<std::size_t> IdList::find(const Field& reference) const {
    if (!reference.valid()) {
        return std::nullopt;
    }
    const std::string wanted = reference.text();
    if (const auto found = std::ranges::find(ids_, wanted); found != ids_.end()) {
        return found - ids_.begin();
    }
    reference.complain(
        fmt::format("no {} before this is called {}{}", sort_, shown(wanted), core::choices(wanted, ids_)));
    return std::nullopt;
}

KitReader::KitReader(const Field& record) {
    read_palette(record["palette"]);
    for (const Field& picture : record["pictures"].items()) {
        kit_.pictures.push_back(read_picture(picture));
        pictures_.add(picture["id"]);
    }
    // A model can use only those before it, so none can contain itself.
    for (const Field& field : record["models"].items()) {
        parts::Model model{.far = models_.find(field["far"])};
        field["far_from"].read(model.far_from);
        for (const Field& part : field["parts"].items()) {
            model.parts.push_back(read_part(part));
        }
        kit_.models.push_back(std::move(model));
        models_.add(field["id"]);
        if (field["id"].text() == "none") {
            field["id"].reject("another name, since in a row that one leaves a gap");
        }
    }
    check_weights(record);
}

void KitReader::read_palette(const Field& palette) {
    for (const auto& [name, field] : palette.entries()) {
        std::string text;
        const bool is_text = field.read(text);
        const std::optional<parts::Color> color = hex_color(text);
        if (is_text && !color) {
            field.reject("a colour such as #ffc14d");
        }
        if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
            field.complain("its name must have only a-z, 0-9 and _");
        }
        palette_[name] = color.value_or(parts::Color(1));
    }
}

void KitReader::take_color(const Field& field, parts::Color& target) const {
    if (!field.valid()) {
        return;
    }
    const std::string text = field.text();
    const std::size_t space = text.find(' ');
    const std::string name = text.substr(0, space);
    const auto named = palette_.find(name);
    const std::optional<parts::Color> color = named != palette_.end() ? named->second : hex_color(name);
    if (!color) {
        const auto names = std::views::keys(palette_);
        const std::vector<std::string> known(names.begin(), names.end());
        field.complain(fmt::format("the palette has no {}{}", shown(name), core::choices(name, known)));
        return;
    }
    const float brightness = space == std::string::npos ? 1 : static_cast<float>(std::stoi(text.substr(space))) / 100;
    target = {glm::vec3(*color) * brightness, 1};
}

std::vector<parts::Color> KitReader::read_colors(const Field& field) const {
    std::vector<parts::Color> colors;
    for (const Field& each : field["colors"].items()) {
        take_color(each, colors.emplace_back(1));
    }
    if (colors.empty()) {
        take_color(field["color"], colors.emplace_back(1));
    }
    return colors;
}

parts::Mark KitReader::read_mark(const Field& field) const {
    parts::Mark mark{.colors = read_colors(field)};
    field["shape"].read(mark.shape);
    take_vector(field["at"], mark.at);
    take_vector(field["size"], mark.size);
    take_vector(field["to"], mark.to);
    field["width"].read(mark.width);
    field["glow"].read(mark.glow);
    field["opacity"].read(mark.opacity);
    field["keep"].read(mark.keep);
    for (const Field& line : field["lines"].items()) {
        mark.lines.push_back(line.text());
    }
    for (const Field& each : field["repeat"].items()) {
        take_vector(each["step"], mark.repeats.emplace_back(parts::MarkRepeat{.count = each["count"].whole(1)}).step);
    }
    return mark;
}

parts::Picture KitReader::read_picture(const Field& field) const {
    parts::Picture picture;
    take_vector(field["size"], picture.size);
    // Other sizes would make a software driver compile new shaders in mid-run.
    if (!std::has_single_bit(static_cast<unsigned>(picture.size.x * picture.size.y))) {
        field["size"].reject("powers of two, such as [256, 128]");
    }
    take_color(field["color"], picture.color);
    field["glow"].read(picture.glow);
    take_vector(field["scroll"], picture.scroll);
    for (const Field& mark : field["marks"].items()) {
        picture.marks.push_back(read_mark(mark));
    }
    return picture;
}

parts::Part KitReader::read_part(const Field& field) const {
    parts::Part part{.model = models_.find(field["model"])};
    take_form(field, part);
    take_placement(field, part);
    take_surface(field, part);
    for (const char* name : {"size", "points", "glow", "finish", "opacity", "picture"}) {
        if (part.model && field[name].given()) {
            field[name].complain("is only for a shape; a model can be scaled, and tinted by a color");
        }
    }
    return part;
}

void KitReader::take_surface(const Field& field, parts::Part& part) const {
    part.colors = read_colors(field);
    const bool has_rings =
        part.shape == parts::Shape::band || part.shape == parts::Shape::lathe || part.shape == parts::Shape::tube;
    part.along = field["along"].value_or(has_rings ? parts::Along::points : parts::Along::y);
    for (const Field& shade : field["shades"].items()) {
        take_vector(shade, part.shades.emplace_back(1));
    }
    field["finish"].read(part.finish);
    part.glow = field["glow"].value_or(part.finish == parts::Finish::light ? 1.0f : 0.0f);
    field["opacity"].read(part.opacity);
    part.picture = pictures_.find(field["picture"]);
    take_vector(field["crop"], part.crop);
}

void KitReader::check_weights(const Field& record) const {
    const std::vector<Field> models = record["models"].items();
    const std::vector<parts::Weight> weights = parts::weights_of(kit_.models);
    double vertices = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        vertices += weights[index].vertices;
        if (weights[index].moving_parts > most_moving_parts) {
            models[index].complain(
                fmt::format("has {:.0f} moving parts; the most is {}", weights[index].moving_parts, most_moving_parts));
        }
    }
    if (vertices > most_vertices) {
        record["models"].complain(
            fmt::format("come to about {:.0f} vertices; the most is {}", vertices, most_vertices));
    }
    double texels = 0;
    for (const parts::Picture& picture : kit_.pictures) {
        texels += parts::texels_painted(picture);
    }
    if (texels > most_texels_painted) {
        record["pictures"].complain(
            fmt::format("have marks that cover about {:.0f} texels; the most is {}", texels, most_texels_painted));
    }
}

}  // namespace content
