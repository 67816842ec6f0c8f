// The program that calls us may have changed the rounding mode, or may trap on a floating-point exception. Whatever
// calculates with doubles first sets the default environment, and gives the caller's back afterwards.
#pragma once

#include <cfenv>

namespace twentyfour::detail {

class FloatEnvironment {
 public:
  /// It holds on this thread, for as long as this object lives.
  explicit FloatEnvironment(const std::fenv_t* wanted = FE_DFL_ENV) {
    std::fegetenv(&saved_);
    std::fesetenv(wanted);
  }
  FloatEnvironment(const FloatEnvironment&) = delete;
  FloatEnvironment& operator=(const FloatEnvironment&) = delete;
  ~FloatEnvironment() { std::fesetenv(&saved_); }

  /// For calling back into the caller's code.
  [[nodiscard]] const std::fenv_t* saved() const { return &saved_; }

 private:
  std::fenv_t saved_{};
};

}  // namespace twentyfour::detail
