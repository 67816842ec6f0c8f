// What the readers and writers of files have in common.
#pragma once

#include <array>
#include <cstdint>

#include "service/rows/puzzle_row.hpp"
#include "service/spreadsheet.hpp"

namespace cli {

namespace tf = twentyfour;
using service::BadInput;  // Within a file it costs one row.
using service::Field;
using service::npos;
using service::Record;
using service::same_name;
using service::trimmed;
using service::Value;

enum class Format : std::uint8_t { text, json, csv };

}  // namespace cli

template <>
inline constexpr auto twentyfour::names<cli::Format> = std::array{"text", "json", "csv"};
