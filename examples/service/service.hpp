// A request in, a record out: what the command line, the page and Python share. It reads numbers of any length, and
// keeps the library's templates out of their way.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record.hpp"
#include "request.hpp"

namespace service {

struct Reply {
  Record record;           // The published keys.
  bool succeeded = false;  // Solved, correct, or all that was asked for.
  std::optional<tf::Stop> stopped = std::nullopt;
  Record notes = {};  // What else it takes to put the record into words.
  Value rows = {};    // Where a table gives each item of a long list its own row: what differs between them.
  std::chrono::steady_clock::time_point deadline = {};  // It holds for writing the lists too.

  /// From the record, or else the notes.
  const Value& operator[](std::string_view name) const;
};

/// Throws `BadInput`, and `GaveUp` where there is no partial answer.
Reply ask(const Request& request);

/// A typed number in lowest terms: `0.50` is `1/2`. Throws `BadInput`.
std::string exact_number(std::string_view typed);
std::vector<std::string> exact_cards(std::string_view typed, tf::Faces faces = tf::Faces::ranked);

/// Keeps a typed hand out of `generate`. Throws `BadInput`.
void exclude(Settings& settings, std::string_view typed);

/// The keys of a command's record or, with `as_rows`, of each of its rows.
std::vector<std::string> columns(Command command, const Settings& settings, bool as_rows);

}  // namespace service
