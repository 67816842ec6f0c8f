#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "errors.hpp"

namespace twentyfour {

/// The integers from `first` to `last`, both included.
struct Range {
  static constexpr std::size_t max_size = 1'000'000;

  std::int64_t first;
  std::int64_t last;

  /// Throws `InvalidPuzzle` if the range is empty or larger than `max_size`.
  [[nodiscard]] std::size_t size() const {
    const std::uint64_t span = static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
    if (first > last || span >= max_size) {
      throw InvalidPuzzle("the range " + std::to_string(first) + ".." + std::to_string(last) +
                          " must hold between 1 and 1,000,000 numbers, smallest first");
    }
    return static_cast<std::size_t>(span) + 1;
  }

  [[nodiscard]] std::int64_t operator[](std::size_t index) const { return first + static_cast<std::int64_t>(index); }
};

}  // namespace twentyfour
