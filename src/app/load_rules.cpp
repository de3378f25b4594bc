#include "app/load_rules.hpp"

#include "content/content_db.hpp"
#include "content/tuning_file.hpp"

namespace app {

runner::Rulebook load_rules(const RuleOptions& options) {
    return {
        .tuning = options.config ? content::load_tuning(*options.config) : runner::Tuning{},
        .catalog = content::ContentDB(content::shipped_folder(), options.content).catalog(),
    };
}

}  // namespace app
