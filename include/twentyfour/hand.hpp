#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "detail/support/insertion_sort.hpp"
#include "rational.hpp"

namespace twentyfour {

/// The most cards that a search takes.
inline constexpr std::size_t max_cards = 10;

/// The most digits in a card or target that is read from text.
inline constexpr std::size_t max_digits = 100;

/// A vector of cards that can also be made from any container of integers or fractions.
template <class Int>
class BasicHand : public std::vector<BasicRational<Int>> {
  using Cards = std::vector<BasicRational<Int>>;

 public:
  BasicHand() = default;
  BasicHand(std::initializer_list<BasicRational<Int>> cards) : Cards(cards) {}

  template <class Container>
  requires std::is_convertible_v<decltype(*std::begin(std::declval<const Container&>())), BasicRational<Int>> BasicHand(
      const Container& cards)
      : Cards(std::begin(cards), std::end(cards)) {}
};

using Hand = BasicHand<std::int64_t>;

/// `3 3 8 8`, which `parse_hand` reads.
template <class Int>
std::string to_string(const BasicHand<Int>& hand) {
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
SharedCards<Int> sorted_cards(const BasicHand<Int>& hand) {
  auto cards = std::make_shared<BasicHand<Int>>(hand);
  insertion_sort(*cards, [](const auto& a, const auto& b) { return a < b; });
  return cards;
}

}  // namespace detail
}  // namespace twentyfour
