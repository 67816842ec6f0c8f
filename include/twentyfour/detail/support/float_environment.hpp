// The program that calls us may have changed the rounding mode, or may trap on a floating-point exception. Whatever
// calculates with doubles does so in the default environment, and gives the caller's back afterwards.
#pragma once

#include <cfenv>
#include <type_traits>

namespace twentyfour::detail {

inline std::fenv_t current_floats() {
  std::fenv_t current{};
  std::fegetenv(&current);
  return current;
}

/// Calls `work()` in that environment, on this thread.
template <class Work>
std::invoke_result_t<const Work&> with_floats(const std::fenv_t* wanted, const Work& work) {
  struct Restorer {
    std::fenv_t before = current_floats();
    ~Restorer() { std::fesetenv(&before); }
  };
  const Restorer restorer;
  std::fesetenv(wanted);
#ifdef __MINGW32__
  if (wanted == FE_DFL_ENV) std::fesetround(FE_TONEAREST);  // Its default environment leaves SSE's rounding as it is.
#endif
  // A compiler takes arithmetic to have nothing to do with those calls, and may move it past them. It cannot move any
  // out of a function that it cannot see, and it may not assume what a volatile pointer points to.
  std::invoke_result_t<const Work&> (*const volatile call)(const Work&) = [](const Work& hidden) { return hidden(); };
  return call(work);
}

template <class Work>
auto with_default_floats(const Work& work) {
  return with_floats(FE_DFL_ENV, work);
}

}  // namespace twentyfour::detail
