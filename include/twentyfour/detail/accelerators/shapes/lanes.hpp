// The screens work on several arrangements at once (SIMD), in the vector extensions of g++ and clang. Each is written
// once, for registers of any width, and this runs it with the widest that the processor has.
#pragma once

#include <cstddef>

// With no vector registers the screens would gain little, and the compiler takes minutes over the lanes one by one.
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__)) && \
    __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define TWENTYFOUR_HAS_LANES 1
#else
#define TWENTYFOUR_HAS_LANES 0
#endif

namespace twentyfour::detail {

inline constexpr bool has_lanes = TWENTYFOUR_HAS_LANES;

// On Windows, g++ does not align the stack for the wide registers.
#if TWENTYFOUR_HAS_LANES && defined(__x86_64__) && !defined(_WIN32) && !defined(__CYGWIN__)
/// Whether the processor has the registers that `run_widest` takes. Those from before 2013 do not.
inline bool has_widest() { return __builtin_cpu_supports("avx2"); }

/// Calls `screen.run<Bytes>()`, with the size of a register. All that `run` does with them must be inlined into it.
template <class Screen>
[[gnu::target("avx2")]] void run_widest(const Screen& screen) {
  screen.template run<32>();
}
#else
inline bool has_widest() { return true; }

template <class Screen>
void run_widest([[maybe_unused]] const Screen& screen) {
  if constexpr (has_lanes) screen.template run<16>();
}
#endif

/// The same for any processor.
template <class Screen>
void run_in_lanes(const Screen& screen) {
  if (has_widest()) return run_widest(screen);
  if constexpr (has_lanes) screen.template run<16>();
}

/// A register full of numbers, which + - * and == work on one by one, and a fraction for each lane.
template <class Number, std::size_t Bytes>
struct FractionLanes {
#if TWENTYFOUR_HAS_LANES
  using Lanes [[gnu::vector_size(Bytes)]] = Number;
#else
  using Lanes = Number;
#endif
  static constexpr std::size_t width = Bytes / sizeof(Number);

  Lanes top;
  Lanes bottom;
};

}  // namespace twentyfour::detail
