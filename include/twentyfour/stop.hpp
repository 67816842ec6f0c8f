#pragma once

#include <exception>

#include "names.hpp"

namespace twentyfour {

/// The part of a `Budget` that ended a search.
enum class Stop { deadline, memory, cancelled };
template <>
inline constexpr auto names<Stop> = std::array{"out of time", "out of memory", "cancelled"};

/// The budget ran out before the question was settled. It says nothing about whether a solution exists.
class GaveUp : public std::exception {
 public:
  explicit GaveUp(Stop reason) : reason_(reason) {}
  [[nodiscard]] Stop reason() const { return reason_; }
  [[nodiscard]] const char* what() const noexcept override { return to_string(reason_); }

 private:
  Stop reason_;
};

}  // namespace twentyfour
