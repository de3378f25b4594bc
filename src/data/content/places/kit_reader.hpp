// Reads a record's palette, pictures and models, and looks up the names that the rest of the record uses for them.
// Private to content. Records give angles in degrees, and these come out in radians.
#pragma once

#include <map>

#include "data/content/json/json.hpp"
#include "engine/parts/model.hpp"

namespace content {

/// Reads a list of numbers into the first parts of a vector.
template <int Size, class Number>
void take_vector(const Field& field, glm::vec<Size, Number>& target) {
    const std::vector<Field> numbers = field.items();
    for (int index = 0; index < std::min(Size, static_cast<int>(numbers.size())); ++index) {
        numbers[index].read(target[index]);
    }
}

parts::Variation read_variation(const Field& field);

/// The ids of a list's items, in order.
class IdList {
public:
    /// `sort` is what a message calls one of them.
    explicit IdList(std::string sort) : sort_(std::move(sort)) {}

    /// Complains if it is there already.
    void add(const Field& id);
    /// Nothing if the reference is left out, or, with a complaint, if it is not among those added so far.
    std::optional<std::size_t> find(const Field& reference) const;

private:
    std::string sort_;
    std::vector<std::string> ids_;
};

class KitReader {
public:
    explicit KitReader(const Field& record);

    const parts::Kit& kit() const { return kit_; }
    std::optional<std::size_t> model(const Field& reference) const { return models_.find(reference); }
    /// `#rrggbb` or a name in the palette, and then perhaps a brightness such as ` 70%`.
    void take_color(const Field& field, parts::Color& target) const;

private:
    void read_palette(const Field& palette);
    std::vector<parts::Color> read_colors(const Field& field) const;
    parts::Mark read_mark(const Field& field) const;
    parts::Picture read_picture(const Field& field) const;
    parts::Part read_part(const Field& field) const;
    void take_surface(const Field& field, parts::Part& part) const;
    void check_weights(const Field& record) const;

    std::map<std::string, parts::Color> palette_;
    IdList pictures_{"picture"};
    IdList models_{"model"};
    parts::Kit kit_;
};

}  // namespace content
