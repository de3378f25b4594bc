// Holds a document against a JSON Schema. Private to content.
// The validator is asked only whether one value passes, so no message depends on its version: the place comes from
// walking the document, and the wording from the schema. This understands the keywords that content/schemas uses, with
// `$ref` only within a file, and no combinators. An object is open to unknown members only if it names none.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "data/content/json/json.hpp"

namespace content {

struct Violation {
    std::string where;  ///< A JSON Pointer.
    std::string cause;
};

/// Copies share one validator, so they must keep to one thread.
class Schema {
public:
    explicit Schema(std::string_view text);

    /// Returns every violation once. Each wrong value, short of a list of the wrong length, is replaced with null, so
    /// that later checks see only what is sound.
    std::vector<Violation> enforce(Json& document) const;

private:
    struct Parsed;
    std::shared_ptr<Parsed> parsed_;
};

}  // namespace content
