// The lab's findings as text: a table for people, and JSON and CSV for programs.
#pragma once

#include <span>
#include <string>

#include "lab/measure/figures.hpp"
#include "lab/measure/stride.hpp"

namespace lab {

int count_missed_segments(std::span<const CreatureFigures> creatures);

std::string report_table(std::span<const CreatureFigures> creatures);
std::string report_json(std::span<const CreatureFigures> creatures);

std::string stride_json(const Stride& stride);
std::string stride_csv(const Stride& stride);

}  // namespace lab
