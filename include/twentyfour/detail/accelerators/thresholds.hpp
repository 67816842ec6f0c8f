// Every number that decides between two ways to the same result. Each says how it was measured, on one thread. Most are
// read by search/plan.hpp before a search, and the rest by an accelerator while it runs.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace twentyfour::detail::threshold {

// For the plan.

/// The code of one more card would not fit a word beside its rank. See ranking/tiny_list.hpp.
inline constexpr std::size_t most_cards_for_tiny_list = 4;

/// The shapes try each goal by itself, where tables are built once for all. For the simplest solutions of five cards of
/// 1 to 13, the two break even at about 200 targets. With four cards, the shapes are still twice as fast for 1,000.
constexpr std::size_t most_goals_for_shapes(std::size_t cards) { return cards > 4 ? 200 : 2000; }

/// Past each of these numbers of goals, tables one card deeper pay for themselves. Each engine was timed on the first 4
/// to 8 cards of 2 3 5 7 8 11 13 17, for 3 to 10,000 goals, at each depth. This choice is mostly the best, or within
/// twice it.
inline constexpr std::array<std::size_t, 2> goals_for_deeper_tables{20, 2000};

/// The deepest tables that fit the default budget of 1 GB. With fractions, depth 6 takes 745 MB for those eight cards,
/// and does not fit for nine. With + - * / ^ ! and joins, one table of five cards takes 149 MB, and one of six does not
/// fit.
inline constexpr std::size_t deepest_with_fractions = 6;
inline constexpr std::size_t most_cards_for_deepest = 8;
inline constexpr std::size_t deepest_with_house_rules = 5;

/// For the 50 simplest ways from the cards 1 to n to 100, two threads slow six cards down, save seven a few
/// milliseconds, and halve the 60 ms of eight.
inline constexpr std::size_t cards_for_threads = 8;

/// From here a search is long enough to be stopped: the tables of eight cards take 60 ms, and any solution 0.06 ms. For
/// 1,000 targets, seven cards take 300 ms, but in integers eight take only 20 ms.
inline constexpr std::size_t cards_for_any_first = 8;
inline constexpr std::size_t cards_for_any_first_in_range = 7;
inline constexpr std::size_t cards_for_any_first_in_range_of_integers = 9;

/// Up to here, tables that keep steps beat those that count. For six cards of 1 to 13, the 50 simplest solutions come
/// 1.6 times as soon, and the simplest 1.3 times. The target 0 has too many solutions for that.
inline constexpr std::size_t most_cards_to_build_all = 6;

/// Nine cards may have more solutions than fit in memory, so they are counted even if all are asked for.
/// With seven or eight cards, counting first makes the whole list take half as long again.
inline constexpr std::size_t cards_for_counting_always = 9;

/// Nine joined cards mostly have too many solutions to count, and it takes 13 s to fill the default budget with them.
/// Where only the simplest is to be listed, the count is given up when it has taken one such part of the budget.
inline constexpr std::size_t parts_of_memory_for_a_count = 4;

/// With every operation, a large hand nearly always has a solution in modest whole numbers. For 937 from the cards
/// above, trying those first gains nothing with five cards, and is 3 times as fast with six, and 10 times with eight.
inline constexpr std::size_t cards_for_modest_steps = 6;

/// So it is with + - * /. From the cards 1 to 10, that makes 314159 nine times as soon, and 997 four times. Where there
/// is no solution, it adds a tenth.
inline constexpr std::size_t cards_for_whole_steps = 8;

/// Under house rules, and beyond 128 bits. For the cards 1 to n, comparing all solutions takes at most 60 ms up to
/// here, and one more card 15 to 100 times as long. They must not shrink, or a seed would give other solutions.
inline constexpr std::size_t cards_to_compare = 8;
inline constexpr std::size_t cards_to_compare_when_joined = 6;
inline constexpr std::size_t cards_to_compare_with_powers = 5;
inline constexpr std::size_t cards_to_compare_with_unary_steps = 4;

/// From here the simplest solution is sought among those with no, one and two pairs of parentheses first. For the cards
/// 1 to n and 100, that gains nothing with six cards, and is 4 times as fast with seven, and 12 with nine.
inline constexpr std::size_t cards_for_few_parentheses = 7;
inline constexpr int few_parentheses = 2;

/// From so many targets, a walk through all values in whole steps takes less than working back from each. Fractions
/// count as one more card. For the first 5, 6, 7 and 8 cards of 2 3 5 7 8 11 13 17, the two break even at about 150,
/// 800, 4,000 and 20,000.
constexpr std::uint64_t targets_for_forwards(std::size_t cards) {
  return std::uint64_t{1} << (2 * (std::max)(cards, std::size_t{4}) - 3);
}

/// The index finds every way to a target, where a search stops at the first. For a deck of 1 to 13 and the target 24,
/// it is 4 times as fast with five cards, and no faster with seven.
inline constexpr std::size_t most_cards_for_deck_tables = 6;
/// But a search is slow to rule a target out. With seven or eight cards, the two break even at about this many.
inline constexpr std::size_t targets_for_two_cards_more = 300;

// While a search runs.

/// Of pruning by height. Below this floor, too few values are dropped to pay for the greatest common divisors.
inline constexpr double least_useful_floor = 48;

/// The graph tabulates a sub-hand once the questions to it have cost so many times what its table would. For 2027 from
/// ten 7s with every operation, that takes a quarter of the time, with any factor from 2 to 8. It looks again after
/// each so many questions.
inline constexpr std::size_t cost_of_questions_for_a_table = 3;
inline constexpr std::size_t questions_between_looks = 64;

/// The counting tables free their memo of forms between two cuts if it has so many, which take 24 MB.
inline constexpr std::size_t forms_to_forget = std::size_t{1} << 20;

/// At a level that cannot be counted, a form takes at least this. The 7 million of the cards 1 to 9 are not even tried.
inline constexpr std::size_t bytes_to_classify = 256;

/// Building a solution takes more memory than keeping it does, and each thread has a memo of its own. So of the
/// solutions that would fit in memory, only one in so many is built: if they must be classified, if the list has to be
/// cut short, and if threads are to share the work.
inline constexpr std::size_t room_per_classified = 128;
inline constexpr std::size_t room_per_built = 16;
inline constexpr std::size_t room_per_shared = 32;

/// Where a whole list does not fit in memory, at least so many of the simplest are given.
inline constexpr std::size_t least_listed = 1000;

}  // namespace twentyfour::detail::threshold
