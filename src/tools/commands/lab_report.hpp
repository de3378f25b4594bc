// The lab's findings as text: a table for people, and JSON and CSV for programs.
#pragma once

#include <span>
#include <string>

#include "sim/lab/measure/figures.hpp"
#include "sim/lab/measure/stride.hpp"

namespace tools {

int count_missed_segments(std::span<const lab::CreatureFigures> creatures);

std::string report_table(std::span<const lab::CreatureFigures> creatures);
std::string report_json(std::span<const lab::CreatureFigures> creatures);

std::string stride_json(const lab::Stride& stride);
std::string stride_csv(const lab::Stride& stride);

}  // namespace tools
