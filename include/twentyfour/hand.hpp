#pragma once

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <vector>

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

namespace detail {

// Parameters of these types take no part in deducing `Int`, so `{3, 3, 8, 8}` and `24` convert to them.
template <class Int>
using HandArgument = std::type_identity_t<BasicHand<Int>>;
template <class Int>
using NumberArgument = std::type_identity_t<BasicRational<Int>>;

}  // namespace detail
}  // namespace twentyfour
