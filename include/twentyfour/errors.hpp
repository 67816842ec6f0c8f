#pragma once

#include <stdexcept>
#include <string>

#include "detail/support/requirements.hpp"

namespace twentyfour {

/// The request cannot be worked on: an unreadable card, too many cards, contradictory rules, or numbers too large for
/// the integer type. `what()` names the cause. No solution and a wrong answer are ordinary results, never exceptions.
class InvalidPuzzle : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
  /// `option` must be a literal.
  InvalidPuzzle(const std::string& cause, const char* option) : std::invalid_argument(cause), option_(option) {}

  /// The option to change, as the command line names it: "require", or "max-parens". A form can put the message under
  /// that field. It is empty if the fault is not one option's.
  [[nodiscard]] const char* option() const noexcept { return option_; }

 private:
  const char* option_ = "";
};

/// The numbers are too large for the integer type, and `BigInt` would do. Other faults may still lie behind this one.
class Overflow : public InvalidPuzzle {
 public:
  using InvalidPuzzle::InvalidPuzzle;
};

}  // namespace twentyfour
