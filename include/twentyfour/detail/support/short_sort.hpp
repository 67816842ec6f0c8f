#pragma once

#include <cstddef>
#include <utility>

namespace twentyfour::detail {

/// An insertion sort, for the cards of a hand or the terms of a sum. At that length it is as fast as `std::sort`, each
/// use of which adds a tenth of a second to the compile of every file that calls `solve`.
template <class Items, class Less>
void short_sort(Items& items, Less less) {
  for (std::size_t i = 1; i < items.size(); ++i) {
    for (std::size_t j = i; j > 0 && less(items[j], items[j - 1]); --j) std::swap(items[j], items[j - 1]);
  }
}

}  // namespace twentyfour::detail
