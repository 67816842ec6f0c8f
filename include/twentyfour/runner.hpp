#pragma once

#include <cstddef>
#include <functional>

namespace twentyfour {

using Task = std::function<void(std::size_t index)>;

/// The library starts no threads. Work that can be shared goes to a runner, which calls `task` once for each index
/// below `count`, in any order and on any threads, and returns when all are done. It must pass on what a task throws.
/// With no runner, the work is done on the calling thread.
using Runner = std::function<void(std::size_t count, const Task& task)>;

inline void run_in_order(std::size_t count, const Task& task) {
  for (std::size_t index = 0; index < count; ++index) task(index);
}

}  // namespace twentyfour
