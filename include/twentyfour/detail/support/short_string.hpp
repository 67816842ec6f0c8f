// The small string optimization. A list may have millions of expressions, and with nine cards a code is too long for a
// `std::string` to hold without the heap. With this, an expression takes 40 bytes in all, and not 80.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace twentyfour::detail {

class ShortString {
 public:
  /// A longer text goes on the heap, and lives for as long as `owner`, or any copy of it, does.
  template <class Owned>
  ShortString(std::string_view text, std::shared_ptr<Owned>& owner) {
    if (text.size() <= bytes_.size()) [[likely]] {
      size_ = static_cast<std::uint8_t>(text.copy(bytes_.data(), bytes_.size()));
    } else {
      keep_elsewhere(text, owner);
    }
  }

  [[nodiscard]] std::string_view view() const {
    std::string_view text(bytes_.data(), size_);
    if (size_ == is_elsewhere) std::memcpy(&text, bytes_.data(), sizeof(std::string_view));
    return text;
  }

 private:
  static constexpr std::uint8_t is_elsewhere = UINT8_MAX;

  template <class Owned>
  void keep_elsewhere(std::string_view text, std::shared_ptr<Owned>& owner) {
    const auto both = std::make_shared<std::pair<std::shared_ptr<Owned>, std::string>>(owner, text);
    owner = {both, owner.get()};  // The aliasing constructor: it points where it did, but owns both.
    text = both->second;
    std::memcpy(bytes_.data(), &text, sizeof(std::string_view));
  }

  std::array<char, 23> bytes_{};
  std::uint8_t size_ = is_elsewhere;
};

}  // namespace twentyfour::detail
