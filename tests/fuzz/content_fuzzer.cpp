// The bytes are one record, laid over a small but whole set of them.
#include "content/content_db.hpp"
#include "fuzz/fuzzer.hpp"
#include "support/tiny_region.hpp"

void fuzz::load(const support::ScratchFolder& folder, std::string_view bytes) {
    namespace fs = std::filesystem;
    const fs::path approved = folder.path() / "approved";
    if (!fs::exists(approved)) {
        support::copy_corridor_records(approved);
        fs::remove_all(approved / "chunks");
        fs::copy(support::tiny_region_folder(), approved / "region");
        folder.write("approved/rest.json", R"({"type": "chunk", "id": "rest", "rows": []})");
        folder.write("approved/row.json", R"({"type": "chunk", "id": "row", "tier": 1,
            "rows": [{"at": 0, "hazards": [{"hazard": "bug_swarm", "lane": 0}]}]})");
    }
    content::ContentDB(approved, folder.write("record.json", bytes)).catalog();
}
