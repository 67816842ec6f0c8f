// Rules out moves that cannot lead to the target, all six on a pair at once. An equation between integers still holds
// modulo 2^16, so no solution is lost, and eight such residues fit the vector registers that every processor has. The
// few moves that pass are then played exactly.
#pragma once

#include <array>
#include <cstdint>

#include "../../../rules.hpp"
#include "../../number/fraction.hpp"

namespace twentyfour::detail {

struct PairMove {
  Operation operation;
  bool swapped;
};

/// a + b, b - a, a - b, a * b, b / a and a / b.
inline constexpr std::array<PairMove, 6> six_moves{{{Operation::add, false},
                                                    {Operation::subtract, true},
                                                    {Operation::subtract, false},
                                                    {Operation::multiply, false},
                                                    {Operation::divide, true},
                                                    {Operation::divide, false}}};

/// A bit for each of the six moves that may yet make `target` with the `rest`. This general case rules out none.
template <class Value, class... Rest>
unsigned screen(const Value& /*target*/, const Value& /*a*/, const Value& /*b*/, const Rest&... /*rest*/) {
  return 0b111111;
}

#if defined(__GNUC__) && (!defined(__i386__) || defined(__SSE2__))

using Lanes [[gnu::vector_size(16)]] = std::uint16_t;

struct Residues {
  Lanes top;
  Lanes bottom;
};

template <class Int>
inline Residues residues(const Fraction<Int>& value) {
  return {Lanes{} + static_cast<std::uint16_t>(value.top), Lanes{} + static_cast<std::uint16_t>(value.bottom)};
}

/// The lanes in which `test` holds for any of the six results.
template <class Test>
[[gnu::always_inline]] inline auto any_result(const Residues& a, const Residues& b, Test test) {
  const Lanes left = a.top * b.bottom;
  const Lanes right = b.top * a.bottom;
  const Lanes bottom = a.bottom * b.bottom;
  return test({left + right, bottom}) | test({right - left, bottom}) | test({left - right, bottom}) |
         test({a.top * b.top, bottom}) | test({right, left}) | test({left, right});
}

inline auto reaches(const Residues& target, const Residues& a) {
  return a.top * target.bottom == target.top * a.bottom;
}

[[gnu::always_inline]] inline auto reaches(const Residues& target, const Residues& a, const Residues& b) {
  return any_result(a, b, [&](const Residues& made) { return reaches(target, made); });
}

/// The six values that make the target with a last one are the six results of those two. They are worked out once.
class LastStep {
 public:
  LastStep(const Residues& target, const Residues& last)
      : left_(target.top * last.bottom),
        right_(last.top * target.bottom),
        top_(target.top * last.top),
        bottom_(target.bottom * last.bottom) {}

  [[gnu::always_inline]] auto operator()(const Residues& made) const {
    const Lanes over_bottom = made.top * bottom_;
    const Lanes left = made.bottom * left_;
    const Lanes right = made.bottom * right_;
    return (over_bottom == left + right) | (over_bottom == left - right) | (over_bottom == right - left) |
           (over_bottom == made.bottom * top_) | (made.top * right_ == left) | (made.top * left_ == right);
  }

 private:
  Lanes left_, right_, top_, bottom_;
};

inline auto reaches(const Residues& target, const Residues& a, const Residues& b, const Residues& c) {
  return any_result(a, b, LastStep(target, c)) | any_result(a, c, LastStep(target, b)) |
         any_result(b, c, LastStep(target, a));
}

template <class Int, class... Rest>
requires(sizeof...(Rest) <= 2) unsigned screen(const Fraction<Int>& target, const Fraction<Int>& a,
                                               const Fraction<Int>& b, const Rest&... rest) {
  const Residues x = residues(a);
  const Residues y = residues(b);
  const Lanes left = x.top * y.bottom;
  const Lanes right = y.top * x.bottom;
  constexpr std::uint16_t minus = 0xFFFF;
  const Residues results{
      left * Lanes{1, minus, 1, 0, 0, 1} + right * Lanes{1, 1, minus, 0, 1, 0} + x.top * y.top * Lanes{0, 0, 0, 1},
      x.bottom * y.bottom * Lanes{1, 1, 1, 1} + left * Lanes{0, 0, 0, 0, 1} + right * Lanes{0, 0, 0, 0, 0, 1}};
  const auto passed = reaches(residues(target), results, residues(rest)...);
  // Each lane keeps its own bit, and one multiplication adds up four lanes.
  using Halves [[gnu::vector_size(16)]] = std::uint64_t;
  const auto bits = Halves(Lanes(passed) & Lanes{1, 2, 4, 8, 16, 32});
  return static_cast<unsigned>((bits[0] | bits[1]) * 0x0001000100010001U >> 48);
}

#endif

}  // namespace twentyfour::detail
