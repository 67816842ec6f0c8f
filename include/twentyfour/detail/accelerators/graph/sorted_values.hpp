// The values of one sub-hand as doubles, from the lowest up, so that a binary search finds those in a window.
#pragma once

#include <algorithm>
#include <cstddef>

#include "../../support/hash_index.hpp"
#include "../window.hpp"

namespace twentyfour::detail {

class SortedValues {
 public:
  struct Entry {
    double value;
    double height;  // At most.
    NodeId node;
  };

  explicit SortedValues(Meter& meter) : entries_(meter) {}

  void add(const Entry& entry) { entries_.push_back(entry); }
  /// After the last is added.
  void sort() {
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) { return a.value < b.value; });
    if (!entries_.empty()) span_ = {begin()->value, entries_.back().value};
  }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const Entry* begin() const { return entries_.begin(); }
  [[nodiscard]] const Entry* end() const { return entries_.end(); }

  /// Visits the nodes whose values are in the window, until `visit` returns true.
  template <class Visit>
  void each_in(const Window& window, const Visit& visit) const {
    if ((window & span_).is_empty()) return;
    // This is `std::lower_bound` with no branch to guess wrong.
    const Entry* first = begin();
    for (std::size_t count = size(); count > 1; count -= count / 2)
      first += first[count / 2 - 1].value < window.low ? count / 2 : 0;
    while (first != end() && first->value <= window.high && !visit(first->node)) ++first;
  }

 private:
  MeteredVector<Entry> entries_;
  Window span_{1, 0};  // From the lowest to the highest.
};

}  // namespace twentyfour::detail
