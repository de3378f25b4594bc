#include <algorithm>
#include <cctype>
#include <fstream>
#include <vector>

#include "tools/corridor_program.hpp"

namespace tools {
namespace {

using Installed = Corridor;

/// The lines of a Markdown file, less its blocks of code.
std::vector<std::string> prose_of(const std::filesystem::path& page) {
    std::vector<std::string> lines;
    std::ifstream file(page);
    bool in_code = false;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("```")) {
            in_code = !in_code;
        } else if (!in_code) {
            lines.push_back(line);
        }
    }
    return lines;
}

std::vector<std::string> relative_links_in(const std::filesystem::path& page) {
    std::vector<std::string> links;
    for (const std::string& line : prose_of(page)) {
        for (std::size_t at = line.find("]("); at != std::string::npos; at = line.find("](", at + 2)) {
            const std::string link = line.substr(at + 2, line.find(')', at) - at - 2);
            if (link.find("://") == std::string::npos) {
                links.push_back(link);
            }
        }
    }
    return links;
}

/// As GitHub names a heading: in lower case, with hyphens for spaces and no other punctuation.
std::string anchor_of(std::string_view heading) {
    std::string anchor;
    for (const unsigned char letter : heading.substr(heading.find(' ') + 1)) {
        if (letter == ' ' || letter == '-') {
            anchor += '-';
        } else if (std::isalnum(letter) != 0 || letter == '_') {
            anchor += static_cast<char>(std::tolower(letter));
        }
    }
    return anchor;
}

bool leads_somewhere(const std::filesystem::path& page, const std::string& link) {
    const std::size_t hash = link.find('#');
    const std::filesystem::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
    if (hash == std::string::npos) {
        return std::filesystem::exists(target);
    }
    return std::ranges::any_of(prose_of(target), [&](const std::string& line) {
        return line.starts_with('#') && anchor_of(line) == link.substr(hash + 1);
    });
}

TEST_F(Installed, PlaysFromAnywhereAfterItsFolderIsMoved) {
    const std::filesystem::path build = program.parent_path();
    const std::string expected = run("sim --seconds 30 --autopilot perfect").out;
    program = CMAKE_PROGRAM;
    ASSERT_EQ(run(fmt::format("--install '{}' --prefix \"$PWD/first\"", build.string())).status, 0);

    const std::filesystem::path moved = folder.path() / "my games";
    std::filesystem::rename(folder.path() / "first", moved);
    program = moved / "bin/corridor";
    EXPECT_EQ(run("sim --seconds 30 --autopilot perfect").out, expected);
    EXPECT_TRUE(std::filesystem::exists(moved / "lib/corridor/content/rulesets/classic_1.json"));
    for (const char* file : {"applications/corridor.desktop", "icons/hicolor/scalable/apps/corridor.svg",
                             "man/man6/corridor.6.gz", "doc/corridor/copyright", "doc/corridor/THIRD-PARTY.md"}) {
        EXPECT_TRUE(std::filesystem::exists(moved / "share" / file)) << file;
    }
}

TEST_F(Installed, HasAManualWhoseEveryLinkLeadsSomewhere) {
    const std::filesystem::path build = program.parent_path();
    program = CMAKE_PROGRAM;
    ASSERT_EQ(run(fmt::format("--install '{}' --prefix \"$PWD/game\"", build.string())).status, 0);

    int links = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path() / "game/share/doc")) {
        if (entry.path().extension() != ".md") {
            continue;
        }
        for (const std::string& link : relative_links_in(entry.path())) {
            EXPECT_TRUE(leads_somewhere(entry.path(), link)) << entry.path().filename() << ": " << link;
            ++links;
        }
    }
    EXPECT_GT(links, 100);
}

}  // namespace
}  // namespace tools
