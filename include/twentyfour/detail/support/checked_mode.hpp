// The checked mode, for this project's tests alone. With TWENTYFOUR_CHECKED defined in every file of a program, each
// screen also works out exactly whatever it turns away, and stops the program if that was a solution.
#pragma once

#include <cstdlib>

namespace twentyfour::detail {

#ifdef TWENTYFOUR_CHECKED
inline constexpr bool is_checked = true;
#else
inline constexpr bool is_checked = false;
#endif

inline void confirm(bool holds) {
  if (!holds) std::abort();
}

/// A conversion to a narrower integer, of a value that is known to fit.
template <class To, class From>
To narrowed(From value) {
  if constexpr (is_checked) confirm(static_cast<From>(static_cast<To>(value)) == value);
  return static_cast<To>(value);
}

}  // namespace twentyfour::detail
