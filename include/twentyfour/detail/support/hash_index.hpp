// A hash table of the numbers of things that are kept elsewhere. A slot has part of the hash, so a look-up that misses
// seldom has to read one of them.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "metered_vector.hpp"
#include "wrapping.hpp"

namespace twentyfour::detail {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = 0;

[[noreturn]] inline void run_out_of_numbers() { throw GaveUp(Stop::memory); }

template <class Items>
std::uint32_t next_id(const Items& items) {
  if (items.size() >= INT32_MAX / 2) run_out_of_numbers();
  return static_cast<std::uint32_t>(items.size());
}

/// `find` is inlined: see number/keyed.hpp for what that is worth.
class HashIndex {
 public:
  explicit HashIndex(Meter& meter) : slots_(meter) {}

  /// The node with this hash for which `matches(node)`, or `no_node`.
  template <class Matches>
  [[nodiscard, gnu::always_inline]] NodeId find(std::uint64_t hash, Matches matches) const {
    if (count_ == 0) [[unlikely]]
      return no_node;
    const auto tag = static_cast<std::uint32_t>(hash >> 32);
    for (std::size_t at = tag >> shift_; slots_[at].node != no_node; at = (at + 1) & (slots_.size() - 1)) {
      if (slots_[at].tag == tag && matches(slots_[at].node)) return slots_[at].node;
    }
    return no_node;
  }

  void insert(std::uint64_t hash, NodeId node) {
    if (++count_ * slots_per_value > slots_.size()) [[unlikely]]
      reserve(2 * count_);
    place({static_cast<std::uint32_t>(hash >> 32), node});
  }

  [[nodiscard]] std::size_t size() const { return count_; }

  void clear() {
    slots_.shrink_to(0);
    count_ = 0;
  }

  [[gnu::noinline]] void reserve(std::size_t values) {
    std::size_t size = 16;
    while (size < values * slots_per_value) size *= 2;
    MeteredVector<Slot> old(size, Slot{}, slots_.meter());
    old.swap(slots_);
    shift_ = 32 - std::countr_zero(size);
    for (const Slot& slot : old) {
      if (slot.node != no_node) place(slot);
    }
  }

 private:
  static constexpr std::size_t slots_per_value = 2;

  struct Slot {
    std::uint32_t tag;
    NodeId node;
  };

  void place(const Slot& slot) {
    std::size_t at = slot.tag >> shift_;
    while (slots_[at].node != no_node) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  }

  MeteredVector<Slot> slots_;
  std::size_t count_ = 0;
  int shift_ = 0;
};

}  // namespace twentyfour::detail
