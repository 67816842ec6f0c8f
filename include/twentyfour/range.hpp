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
    constexpr auto most = static_cast<std::int64_t>(max_size);
    // The halves are compared first, since last - first may overflow.
    if (first > last || last / 2 - first / 2 > most || last - first >= most) {
      throw InvalidPuzzle("the range " + std::to_string(first) + ".." + std::to_string(last) +
                          " must hold between 1 and 1,000,000 numbers, smallest first");
    }
    return static_cast<std::size_t>(last - first) + 1;
  }

  [[nodiscard]] std::int64_t operator[](std::size_t index) const { return first + static_cast<std::int64_t>(index); }
};

}  // namespace twentyfour
