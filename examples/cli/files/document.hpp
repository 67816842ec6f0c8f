// A JSON document that wraps its rows, as {"model": "m", "results": [{...}, {...}]} does. It is scanned and not parsed,
// so that each row keeps its line number, and a bad row or an end that is cut off loses no other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "lines.hpp"

namespace cli {

struct JsonList {
  std::string path;   // Through objects only, as in `eval.results`.
  std::size_t start;  // Of its bracket.
};

std::vector<JsonList> lists_in(const Line& document);

/// Each as a line of its own.
std::vector<Line> items_of(const Line& document, const JsonList& list, std::size_t most = SIZE_MAX);

}  // namespace cli
