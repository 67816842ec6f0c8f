// A Python program may have changed the rounding mode, or may trap on a floating-point exception. Rounded upwards, the
// difficulty 6.65 of 3 3 8 8 would be printed as 6.66. So the service reads, scales and prints each double in here.
#pragma once

#include <cfenv>

namespace service {

/// The default environment holds on this thread for as long as this object lives. A compiler may still move arithmetic
/// out of that span, unless its operand and its result are `volatile`.
class UsualRounding {
 public:
  UsualRounding() {
    std::fegetenv(&callers_);
    std::fesetenv(FE_DFL_ENV);
  }
  UsualRounding(const UsualRounding&) = delete;
  UsualRounding& operator=(const UsualRounding&) = delete;
  ~UsualRounding() { std::fesetenv(&callers_); }

 private:
  std::fenv_t callers_{};
};

}  // namespace service
