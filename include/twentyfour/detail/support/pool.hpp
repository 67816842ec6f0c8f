// Small blocks of memory. A search of six cards has hundreds of short vectors, which cost the heap a fifth of its time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <new>
#include <utility>

namespace twentyfour::detail {

class Pool {
 public:
  static constexpr std::size_t largest = 4096;

  Pool() = default;
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool() {
    while (chunks_ != nullptr) ::operator delete(std::exchange(chunks_, chunks_->next));
  }

  void* take(std::size_t bytes) {
    const std::size_t kind = kind_of(bytes);
    if (free_[kind] != nullptr) return std::exchange(free_[kind], free_[kind]->next);
    if (left_ < smallest << kind) {
      chunks_ = new (::operator new(chunk_bytes)) Link{chunks_};
      left_ = chunk_bytes - smallest;
    }
    left_ -= smallest << kind;
    return reinterpret_cast<char*>(chunks_) + smallest + left_;
  }

  void give_back(void* block, std::size_t bytes) {
    Link*& first = free_[kind_of(bytes)];
    first = new (block) Link{first};
  }

 private:
  static constexpr std::size_t smallest = 64;
  static constexpr std::size_t chunk_bytes = 8 * largest;

  struct Link {
    Link* next;
  };

  /// Each kind is twice as large as the one before.
  static std::size_t kind_of(std::size_t bytes) {
    return static_cast<std::size_t>(std::bit_width((bytes - 1) / smallest));
  }

  std::array<Link*, 7> free_{};
  Link* chunks_ = nullptr;
  std::size_t left_ = 0;
};

}  // namespace twentyfour::detail
