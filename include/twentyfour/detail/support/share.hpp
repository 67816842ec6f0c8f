#pragma once

#include <cstddef>

#include "../../runner.hpp"
#include "float_environment.hpp"
#include "function_ref.hpp"

namespace twentyfour::detail {

/// Gives the tasks to the runner or, if there is none, does them here. Each has the default floating-point environment,
/// whatever thread it is on.
inline void share(const Runner& runner, std::size_t count, FunctionRef<void(std::size_t index)> task) {
  if (!runner)
    return with_default_floats([&] {
      for (std::size_t index = 0; index < count; ++index) task(index);
    });
  const auto on_any_thread = [&](std::size_t index) { with_default_floats([&] { task(index); }); };
  runner(count, on_any_thread);
}

}  // namespace twentyfour::detail
