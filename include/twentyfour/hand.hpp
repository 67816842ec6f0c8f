#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "detail/support/insertion_sort.hpp"
#include "rational.hpp"

namespace twentyfour {

/// The most cards that a search takes.
inline constexpr std::size_t max_cards = 10;

/// The most digits in a card or target that is read from text.
inline constexpr std::size_t max_digits = 100;

namespace detail {

template <class Iterator, class Int>
concept PointsToNumber = std::is_convertible_v<decltype(*std::declval<Iterator&>()), BasicRational<Int>>;

/// A container or view of numbers that is not itself an `Own`.
template <class Numbers, class Int, class Own>
concept OtherNumbers = !std::is_base_of_v<Own, std::remove_cvref_t<Numbers>> &&
                       PointsToNumber<decltype(std::begin(std::declval<Numbers&>())), Int>;

}  // namespace detail

/// A vector of cards that can also be made from two iterators, or any container or view, of integers or fractions.
template <class Int>
class BasicHand : public std::vector<BasicRational<Int>> {
  using Cards = std::vector<BasicRational<Int>>;

 public:
  BasicHand() = default;
  BasicHand(std::initializer_list<BasicRational<Int>> cards) : Cards(cards) {}

  template <detail::PointsToNumber<Int> Iterator, class End>
  BasicHand(Iterator first, End last) {
    if constexpr (requires { last - first; }) this->reserve(static_cast<std::size_t>(last - first));
    for (; first != last; ++first) this->push_back(*first);
  }

  /// It is not taken as const, since some views change as they are read.
  template <detail::OtherNumbers<Int, BasicHand> Numbers>
  BasicHand(Numbers&& cards)  // NOLINT(bugprone-forwarding-reference-overload): the concept leaves hands out.
      : BasicHand(std::begin(cards), std::end(cards)) {}
};

using Hand = BasicHand<std::int64_t>;

/// `3 3 8 8`, which `parse_hand` reads.
template <class Int>
[[nodiscard]] std::string to_string(const BasicHand<Int>& hand) {
  std::string text;
  for (const BasicRational<Int>& card : hand) (text += text.empty() ? "" : " ") += to_string(card);
  return text;
}

/// A hand and a number as the parameters of a function. They are `BasicHand<Int>` and `BasicRational<Int>`, but take no
/// part in deducing `Int`, so `{3, 3, 8, 8}` and `24` convert to them.
template <class Int>
using HandArgument = std::type_identity_t<BasicHand<Int>>;
template <class Int>
using NumberArgument = std::type_identity_t<BasicRational<Int>>;

namespace detail {

/// All the solutions of a puzzle share one copy of its cards.
template <class Int>
using SharedCards = std::shared_ptr<const BasicHand<Int>>;

template <class Int>
BasicHand<Int> sorted_hand(BasicHand<Int> hand) {
  insertion_sort(hand, [](const auto& a, const auto& b) { return a < b; });
  return hand;
}

template <class Int>
SharedCards<Int> sorted_cards(const BasicHand<Int>& hand) {
  return std::make_shared<const BasicHand<Int>>(sorted_hand(hand));
}

}  // namespace detail
}  // namespace twentyfour

/// Hands are equal only if their cards are in the same order.
template <class Int>
struct std::hash<twentyfour::BasicHand<Int>> {
  std::size_t operator()(const twentyfour::BasicHand<Int>& hand) const {
    std::uint64_t mixed = 0;
    for (const auto& card : hand)
      mixed = twentyfour::detail::hash_with(mixed, std::hash<twentyfour::BasicRational<Int>>()(card));
    return static_cast<std::size_t>(mixed >> 32);
  }
};
