#pragma once

#include <cstddef>
#include <cstdint>

#include "budget.hpp"
#include "names.hpp"
#include "rules.hpp"
#include "runner.hpp"
#include "searchable.hpp"

namespace twentyfour {

/// Which search runs. The results are the same, except where any one solution will do.
enum class Engine {
  automatic,      ///< The fastest for the hand.
  pair_reduction  ///< The plain one, which is there to be read, and to check the others. Beyond six cards it is slow.
};
template <>
inline constexpr auto names<Engine> = std::array{"auto", "pair-reduction"};

struct Options {
  Rules rules = {};
  Distinct distinct = Distinct::reordering;
  std::size_t limit = SIZE_MAX;  ///< List only this many; all are still counted.
  Budget budget = {};
  Engine engine = Engine::automatic;
  Runner runner = nullptr;  ///< Shares the work on all solutions of eight or more cards. The results are the same.
};

}  // namespace twentyfour
