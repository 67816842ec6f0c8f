// The definitions of what generate.hpp declares.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include "dealer.ipp"

namespace twentyfour {
namespace detail {

inline std::uint64_t share_of(std::uint64_t count, double share) {
  const auto part = with_default_floats([&] {
    // Stored, so that it is rounded to a double. In the wider registers of a 32-bit x86, 0.3 * 5 is just below 1.5.
    const volatile double product = share * static_cast<double>(count);
    return std::llround(product);
  });
  return (std::min)(count, static_cast<std::uint64_t>(part));
}

/// Refuses at once what could only fail after a long search.
inline void validate_request(const GenerateOptions& options, const std::vector<HandNumbering>& sizes,
                             std::uint64_t count) {
  for (const double share : {options.unsolvable_share, options.test_share}) {
    if (!(share >= 0 && share <= 1)) throw InvalidPuzzle("a share must be between 0 and 1");
  }
  if (options.split != Split::all && options.test_share == (options.split == Split::test ? 0 : 1)) {
    throw InvalidPuzzle(std::string("with that test share, no hand is in ") + to_string(options.split));
  }
  if (options.grade && options.rules.has_house_rules()) refuse_under_house_rules("a grade");
  if ((options.min_difficulty || options.max_difficulty) && options.rules.has_house_rules())
    refuse_under_house_rules("a difficulty");
  if (options.max_difficulty && options.min_difficulty.value_or(0) > *options.max_difficulty)
    throw InvalidPuzzle("the range of difficulties is empty: give the lower end first");
  const bool makes_fractions = std::any_of(all_operations.begin(), all_operations.end(), [&](Operation each) {
    return options.rules.allows(each) && row_of(each).makes_fractions;
  });
  if (options.needs_fraction && (options.whole_steps || options.rules.steps != Steps::any || !makes_fractions))
    throw InvalidPuzzle("no puzzle needs a fraction where fractions are ruled out");
  if (options.whole_steps) validate_card(sizes[0].cards().front(), Rules::krypto());
  std::uint64_t all = 0;
  for (const HandNumbering& hands : sizes) {
    if (hands.count() > (HandNumbering::too_many - all) / options.targets.size())
      throw InvalidPuzzle("there are more than 2^62 puzzles to choose from: use fewer cards or targets", "targets");
    all += hands.count() * options.targets.size();
  }
  // A small game is searched through instead, which gives the exact number.
  if (count > all && all > (sizes.back().hand_size() <= 4 ? 200'000 : 10'000)) {
    throw InvalidPuzzle("there are only " + std::to_string(all) + " different puzzles, unsolvable ones included");
  }
}

}  // namespace detail

template <Searchable Int>
Generated generate(std::uint64_t count, const GenerateOptions& options,
                   const std::type_identity_t<std::function<void(const BasicPuzzle<Int>&)>>& take) {
  Generated result;
  detail::Meter meter(options.budget);
  std::vector<detail::HandNumbering> sizes;
  result.stopped = detail::until_stopped([&] {
    for (std::size_t size = options.deck.hand_size; sizes.empty() || size <= options.max_hand_size; ++size)
      sizes.emplace_back(options.deck, size, options.rules, meter);
  });
  if (result.stopped) return result;
  detail::with_default_floats([&] { detail::validate_request(options, sizes, count); });
  count = (std::min)(count, detail::HandNumbering::too_many);
  const std::uint64_t unsolvable_count = detail::share_of(count, options.unsolvable_share);

  struct Share {
    detail::Dealers<Int> dealers;
    std::uint64_t wanted;
    std::uint64_t& made;
  };
  Share solvable{{sizes, options, true}, count - unsolvable_count, result.solvable};
  Share unsolvable{{sizes, options, false}, unsolvable_count, result.unsolvable};
  result.stopped = detail::until_stopped([&] {
    // Drawing the kind as from an urn gives the exact share, with no pattern to learn from the order.
    while (const std::uint64_t left = solvable.wanted + unsolvable.wanted) {
      Share& share = detail::random_at(~options.seed, left) % left < unsolvable.wanted ? unsolvable : solvable;
      const std::optional<BasicPuzzle<Int>> puzzle = share.dealers.next([&] {
        if (!options.progress) return;
        Generated so_far = result;
        share.dealers.explain_shortage(so_far);
        options.progress(so_far);
      });
      share.wanted = puzzle ? share.wanted - 1 : 0;
      if (puzzle) {
        take(*puzzle);
        ++share.made;
      } else {
        share.dealers.explain_shortage(result);
        if (result.out_of_patience) return;
      }
    }
  });
  return result;
}

}  // namespace twentyfour
