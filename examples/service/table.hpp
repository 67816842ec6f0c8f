// A reply as CSV.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "service.hpp"
#include "spreadsheet.hpp"

namespace service {

/// Appends a cell, and a comma after it.
inline void append_cell(std::string& line, std::string_view cell) {
  // Some spreadsheets also cut at a semicolon or a tab, which would let a formula begin a cell.
  const auto needs_quotes = [](unsigned char c) { return c == ',' || c == '"' || c == ';' || c < ' '; };
  if (std::none_of(cell.begin(), cell.end(), needs_quotes)) {
    (line += cell) += ',';
    return;
  }
  line += '"';
  for (const char c : cell) line.append(c == '"' ? 2 : 1, c);
  line += "\",";
}

/// Appends a cell for each of `columns`, from `row` if it has one, and else from `record`.
inline void append_cells(std::string& line, const std::vector<std::string>& columns, const Record& record,
                         const Value& row) {
  for (const std::string& name : columns) {
    const Value& own = row[name];
    append_cell(line, as_text(to_string(own.type == Value::null ? at(record, name) : own)));
  }
}

/// Visits a reply's rows while `visit` returns true. One that has none still takes a row, which is null.
template <class Visit>
void each_row(const Reply& reply, Visit visit) {
  if (reply.rows.size == 0) visit(Value{});
  for (std::size_t i = 0; i < reply.rows.size && visit(reply.rows.item(i)); ++i) continue;
}

}  // namespace service
