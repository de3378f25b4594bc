// How a record looks and sounds, as names from the kit that content/schemas lists. The rules only carry it, and it is
// in no hash.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace runner {

struct Look {
    std::string model;               ///< A hazard's model, a pickup's icon or a boss's figure.
    std::uint32_t color = 0;         ///< 0xRRGGBB. A hazard has the colour of its answer instead.
    double tempo = 1;                ///< Of its idle motion.
    std::string sound;               ///< A shot's, a tool's or a boss's voice. Empty for the plain one.
    std::vector<std::string> words;  ///< Lettered on a hazard by turns, in place of the model's own.
    std::string arena;               ///< The id of the place where a boss is fought.
    std::string entrance;            ///< How the camera meets a boss.
    std::string defeat;              ///< And how it sees it fall.
};

}  // namespace runner
