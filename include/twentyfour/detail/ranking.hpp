// The last stage of a search: keep the simplest solution of each class, count the classes, and sort.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "classifier.hpp"
#include "meter.hpp"
#include "puzzle.hpp"
#include "simplicity.hpp"

namespace twentyfour::detail {

/// A solution as one 128-bit number that sorts simplest first: its rank, then its tokens at four bits each.
class Ranked {
 public:
  Ranked(const Simplicity& simplicity, CodeView code) : high_(std::uint64_t{simplicity.rank()} << rank_shift) {
    for (std::size_t i = 0; i < code.size(); ++i) {
      (i < high_tokens ? high_ : low_) |= static_cast<std::uint64_t>(code[i]) << shift(i);
    }
    low_ |= code.size();
  }

  [[nodiscard]] Code code() const {
    Code code(low_ & 0xFF, 0);
    for (std::size_t i = 0; i < code.size(); ++i) {
      code[i] = static_cast<char>((i < high_tokens ? high_ : low_) >> shift(i) & 0xF);
    }
    return code;
  }

  friend bool operator<(const Ranked& a, const Ranked& b) {
    return a.high_ != b.high_ ? a.high_ < b.high_ : a.low_ < b.low_;
  }

 private:
  static_assert(card_token(max_cards - 1) < 16);
  static constexpr std::size_t high_tokens = 13;
  static constexpr std::uint64_t rank_shift = 4 * high_tokens;
  static constexpr std::size_t shift(std::size_t i) { return (4 * (high_tokens - 1 - i)) % 64; }

  std::uint64_t high_;
  std::uint64_t low_ = 0;
};

template <class Work>
class Ranking {
 public:
  Ranking(const Puzzle<Work>& puzzle, Distinct level, std::size_t limit, Meter& meter)
      : puzzle_(puzzle), level_(level), limit_(limit), meter_(meter) {}

  /// Takes each canonical code at most once.
  void add(CodeView code) {
    const Simplicity measured = simplicity<max_cards>(code, puzzle_.cards);
    const Ranked solution(measured, code);
    // Where no step may be negative, only a sum that comes to 0 can be written both ways round.
    const bool alone_in_class = level_ == Distinct::reordering ||
                                (level_ == Distinct::algebraic && !puzzle_.rule.negatives && !measured.zero_step);
    if (alone_in_class) {
      if (count_ < limit_) meter_.charge(bytes_per_solution);
      keep(solution);
      return;
    }
    meter_.work(64);
    std::string name = classifier_.name(code, puzzle_.cards, level_);
    if (const auto known = classes_.find(name); known != classes_.end()) {
      known->second = std::min(known->second, solution);
    } else {
      meter_.charge(2 * bytes_per_solution + name.capacity());
      classes_.emplace(std::move(name), solution);
    }
  }

  [[nodiscard]] std::size_t count() const { return count_ + classes_.size(); }

  /// The simplest `limit` solutions, simplest first.
  std::vector<Ranked> finish() {
    for (const auto& entry : classes_) keep(entry.second);
    classes_.clear();
    trim();
    return std::move(kept_);
  }

 private:
  /// Its place in a growing vector here, and the Expression that it will become.
  static constexpr std::size_t bytes_per_solution = 112;

  void keep(const Ranked& solution) {
    if (kept_.empty()) kept_.reserve(8);
    kept_.push_back(solution);
    ++count_;
    if (kept_.size() / 2 > std::max<std::size_t>(limit_, 16)) trim();
  }

  void trim() {
    std::sort(kept_.begin(), kept_.end());
    if (kept_.size() > limit_) kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(limit_), kept_.end());
  }

  const Puzzle<Work>& puzzle_;
  Distinct level_;
  std::size_t limit_;
  Meter& meter_;
  std::size_t count_ = 0;
  std::vector<Ranked> kept_;
  Classifier<Work> classifier_;
  std::unordered_map<std::string, Ranked> classes_;
};

}  // namespace twentyfour::detail
