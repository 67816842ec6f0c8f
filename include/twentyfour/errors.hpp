#pragma once

#include <stdexcept>

#include "detail/support/requirements.hpp"

namespace twentyfour {

/// The request cannot be worked on: an unreadable card, too many cards, contradictory rules, or numbers too large for
/// the integer type. `what()` names the cause. No solution and a wrong answer are ordinary results, never exceptions.
class InvalidPuzzle : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// The numbers are too large for the integer type, and `BigInt` would do. Other faults may still lie behind this one.
class Overflow : public InvalidPuzzle {
 public:
  using InvalidPuzzle::InvalidPuzzle;
};

}  // namespace twentyfour
