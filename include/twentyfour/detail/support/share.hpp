#pragma once

#include <cstddef>

#include "../../runner.hpp"

namespace twentyfour::detail {

/// Gives the tasks to the runner or, if there is none, does them here.
inline void share(const Runner& runner, std::size_t count, const Task& task) {
  runner ? runner(count, task) : run_in_order(count, task);
}

}  // namespace twentyfour::detail
