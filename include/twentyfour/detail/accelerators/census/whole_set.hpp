// Sets of whole numbers for the census. Most values of a sub-hand are small and close together, so they are also kept
// as a bitmap, where adding one number to all of them is a shift: 64 sums in one step.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

#include "../../support/checked_mode.hpp"
#include "../../support/count_below.hpp"

namespace twentyfour::detail {

template <class Whole>
std::span<const Whole> between(std::span<const Whole> sorted, std::int64_t least, std::int64_t most) {
  sorted = sorted.subspan(count_below(sorted, least));
  return sorted.first(count_below(sorted, most + 1));
}

template <class Whole>
struct WholeSet {
  static constexpr Whole dense_words = 32;
  static constexpr Whole dense_end = 64 * dense_words;

  std::vector<Whole> values;        // Sorted. Small ones that fewer cards make too may be left out.
  std::size_t dense_count = 0;      // How many of them are below `dense_end`.
  std::vector<std::uint64_t> bits;  // All that are below it, with an empty word at each end.
  // Of a sub-hand that can be the smaller side of a cut: the values that can be a term of a sum, being a card, a
  // product or a quotient, and those that can be a factor.
  std::vector<Whole> terms;
  std::vector<Whole> factors;

  [[nodiscard]] bool has_zero() const { return !values.empty() && values[0] == 0; }
  [[nodiscard]] std::size_t bytes() const {
    return (values.size() + terms.size() + factors.size()) * sizeof(Whole) + bits.size() * 8;
  }
};

/// Collects values from `least` to `most` without repeats. Others may be offered, and are dropped at the end.
template <class Whole>
class Gatherer {
 public:
  using Set = WholeSet<Whole>;

  /// Values up to `marked` go into a bitmap, which sorts them for free.
  Gatherer(Whole least, Whole most, Whole marked)
      : least_(least),
        most_(most),
        bits_((std::min)(most, marked) / 64 + 1),
        last_marked_((std::min)(most, marked) | 63) {}

  [[nodiscard]] std::int64_t least() const { return least_; }
  [[nodiscard]] std::int64_t most() const { return most_; }
  [[nodiscard]] bool is_marked(Whole value) const { return (bits_[value / 64] >> value % 64 & 1) != 0; }

  void add(Whole value) {
    if (value <= last_marked_) [[likely]] {
      bits_[value / 64] |= std::uint64_t{1} << value % 64;
    } else {
      add_large(value);
    }
  }

  /// Adds `result(value)` for the sorted values from `least` to `most`.
  template <class Result>
  void add_each(std::span<const Whole> sorted, std::int64_t least, std::int64_t most, Result result) {
    for (const Whole each : sorted.subspan(count_below(sorted, least))) {
      if (each > most) return;
      add(narrowed<Whole>(result(each)));
    }
  }

  /// Visits the values that are not marked, in a fully marked range.
  template <class Visit>
  void each_gap(Visit visit) const {
    for (Whole word = least_ / 64; word < bits_.size(); ++word) {
      for (std::uint64_t gaps = ~bits_[word]; gaps != 0; gaps &= gaps - 1) {
        const Whole value = word * 64 + static_cast<Whole>(std::countr_zero(gaps));
        if (value >= least_ && value <= most_) visit(value);
      }
    }
  }

  /// Shrinks a fully marked range to the stretch that still has gaps, and says whether any are left.
  bool narrow() {
    while (least_ <= most_ && is_marked(least_))
      least_ += static_cast<Whole>(std::countr_one(bits_[least_ / 64] >> least_ % 64));
    while (least_ < most_ && is_marked(most_)) --most_;
    return least_ <= most_;
  }

  /// Adds `value + shift` for each value of `set`.
  void add_shifted(const Set& set, std::int64_t shift) {
    const bool bitmap_holds_all = (std::min)(most(), shift + Set::dense_end) <= last_marked_;
    if (bitmap_holds_all) {
      const std::int64_t offset = shift >> 6;
      const std::int64_t bit = shift & 63;
      const std::int64_t end = (std::min)(std::int64_t{(std::min)(most_, last_marked_) / 64 + 1},
                                          offset + static_cast<std::int64_t>(set.bits.size()) - 1);
      const std::uint64_t* from = set.bits.data();
      std::uint64_t* to = bits_.data();
      for (std::int64_t word = (std::max)(offset, least() / 64); word < end; ++word) {
        to[word] |= from[word - offset + 1] << bit | from[word - offset] >> 1 >> (63 - bit);
      }
    }
    if (bitmap_holds_all && most() - shift < Set::dense_end) return;
    add_each(std::span(set.values).subspan(bitmap_holds_all ? set.dense_count : 0), least() - shift, most() - shift,
             [=](Whole value) { return value + shift; });
  }

  /// The small values so far will be in the bitmap of the set, but not in its list.
  void set_aside() { std::copy_n(bits_.begin(), (std::min)(bits_.size(), aside_.size()), aside_.begin()); }

  /// The set so far, where `least` is 0 or 1. The gatherer starts afresh.
  Set take() {
    Set set;
    bits_[0] &= ~std::uint64_t{0} << least_;
    if (most_ / 64 < bits_.size()) bits_[most_ / 64] &= ~std::uint64_t{0} >> (63 - most_ % 64);
    const auto is_used = [](std::uint64_t word) { return word != 0; };
    const auto dense = std::span(bits_).first((std::min)(bits_.size(), aside_.size()));
    set.bits.resize(static_cast<std::size_t>(dense.rend() - std::find_if(dense.rbegin(), dense.rend(), is_used)) + 2);
    std::copy_n(dense.begin(), set.bits.size() - 2, set.bits.begin() + 1);
    for (std::size_t word = 0; word < dense.size(); ++word) dense[word] &= ~std::exchange(aside_[word], 0);

    sorted_.clear();
    for (auto word = bits_.begin(); (word = std::find_if(word, bits_.end(), is_used)) != bits_.end();) {
      const auto first = static_cast<Whole>(word - bits_.begin()) * 64;
      for (std::uint64_t bits = std::exchange(*word, 0); bits != 0; bits &= bits - 1)
        sorted_.push_back(first + static_cast<Whole>(std::countr_zero(bits)));
    }
    std::sort(large_.begin(), large_.end());
    std::unique_copy(large_.begin(), large_.end(), std::back_inserter(sorted_));
    large_.clear();
    const std::span<const Whole> values = between<Whole>(sorted_, least_, most_);
    set.values = std::vector<Whole>(values.begin(), values.end());
    set.dense_count = count_below(values, Set::dense_end);
    return set;
  }

 private:
  void add_large(Whole value) { large_.push_back(value); }

  Whole least_;
  Whole most_;
  std::vector<std::uint64_t> bits_;
  Whole last_marked_;
  std::array<std::uint64_t, Set::dense_words> aside_{};
  std::vector<Whole> large_;
  std::vector<Whole> sorted_;
};

}  // namespace twentyfour::detail
