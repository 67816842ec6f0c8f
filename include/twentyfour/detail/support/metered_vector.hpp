// A growing array whose memory is charged to a meter. A search has some twenty kinds of list. As `std::vector`s with an
// allocator they took nearly a tenth of the time to compile a call of `solve`, and were copied item by item as they
// grew.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

#include "checked_mode.hpp"
#include "meter.hpp"

namespace twentyfour::detail {

/// Its members do what those of `std::vector` do. Growing and freeing are out of line, here and in `HashIndex`, which
/// saves about a twentieth of the time to compile `solve`.
template <class Item>
class MeteredVector {
 public:
  using value_type = Item;

  explicit MeteredVector(Meter& meter) : meter_(&meter) {}
  MeteredVector(std::size_t size, const Item& item, Meter& meter) : MeteredVector(meter) { resize(size, item); }
  MeteredVector(MeteredVector&& other) noexcept : meter_(other.meter_) { swap(other); }
  [[gnu::noinline]] ~MeteredVector() {
    clear();
    if (items_ != nullptr) meter_->deallocate(items_, capacity_ * sizeof(Item));
  }

  void swap(MeteredVector& other) noexcept {
    std::swap(meter_, other.meter_);
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  [[nodiscard]] Meter& meter() const { return *meter_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

  Item& operator[](std::size_t index) { return items_[checked(index)]; }
  const Item& operator[](std::size_t index) const { return items_[checked(index)]; }
  Item& back() { return (*this)[size_ - 1]; }
  Item* data() { return items_; }
  Item* begin() { return items_; }
  Item* end() { return items_ + size_; }
  [[nodiscard]] const Item* data() const { return items_; }
  [[nodiscard]] const Item* begin() const { return items_; }
  [[nodiscard]] const Item* end() const { return items_ + size_; }

  /// By value, since the item may be one of these.
  Item& push_back(Item item) {
    if (size_ == capacity_) [[unlikely]]
      move_to(size_ == 0 ? 1 : 2 * size_);
    Item* const added = new (items_ + size_) Item(std::move(item));
    ++size_;
    return *added;
  }
  void pop_back() {
    back().~Item();
    --size_;
  }

  void resize(std::size_t size, Item item = {}) {
    if (size > capacity_) move_to((std::max)(size, 2 * size_));
    while (size_ > size) pop_back();
    if constexpr (std::is_trivially_copyable_v<Item>) {
      for (Item *next = end(), *const last = items_ + size; next != last; ++next) new (next) Item(item);
      size_ = size;
    } else {
      while (size_ < size) push_back(item);
    }
  }
  void clear() {
    while (size_ > 0) pop_back();
  }

  void reserve(std::size_t capacity) {
    if (capacity > capacity_) move_to(capacity);
  }
  /// Keeps at most so many, and gives the rest of the memory back.
  void shrink_to(std::size_t size) {
    while (size_ > size) pop_back();
    move_to(size_);
  }

 private:
  [[nodiscard]] std::size_t checked(std::size_t index) const {
    if constexpr (is_checked) confirm(index < size_);
    return index;
  }

  [[gnu::noinline]] void move_to(std::size_t capacity) {
    if (capacity > SIZE_MAX / 2 / sizeof(Item)) throw GaveUp(Stop::memory);
    Item* const moved = capacity == 0 ? nullptr : static_cast<Item*>(meter_->allocate(capacity * sizeof(Item)));
    if constexpr (std::is_trivially_copyable_v<Item>) {
      if (moved != nullptr && items_ != nullptr) std::memcpy(moved, items_, size_ * sizeof(Item));
    } else {
      for (std::size_t i = 0; i < size_; ++i) {
        new (moved + i) Item(std::move(items_[i]));
        items_[i].~Item();
      }
    }
    if (items_ != nullptr) meter_->deallocate(items_, capacity_ * sizeof(Item));
    items_ = moved;
    capacity_ = capacity;
  }

  Meter* meter_;
  Item* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace twentyfour::detail
