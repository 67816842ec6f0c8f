#pragma once

#include <cstddef>
#include <utility>

namespace twentyfour::detail {

/// For a handful of items, such as the cards of a hand or the terms of a sum. Any longer list takes `std::sort`, each
/// use of which adds a tenth of a second to the compile of every file that calls `solve`.
template <class Items, class Less>
void insertion_sort(Items& items, Less less) {
  for (std::size_t i = 1; i < items.size(); ++i) {
    auto item = std::move(items[i]);
    std::size_t at = i;
    for (; at > 0 && less(item, items[at - 1]); --at) items[at] = std::move(items[at - 1]);
    items[at] = std::move(item);
  }
}

}  // namespace twentyfour::detail
