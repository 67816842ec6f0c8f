// What the readers and writers of files have in common.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "service/request.hpp"

namespace cli {

namespace tf = twentyfour;
using service::BadInput;  // Within a file it costs one row.
using service::Field;
using service::Record;
using service::Value;

inline constexpr std::size_t npos = std::string_view::npos;

enum class Format : std::uint8_t { text, json, csv };

}  // namespace cli

template <>
inline constexpr auto twentyfour::names<cli::Format> = std::array{"text", "json", "csv"};
