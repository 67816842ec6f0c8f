// The search for up to five cards in machine integers: every shape with every arrangement of the cards. The few that
// pass the screen are worked out exactly.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>

#include "../../puzzle/valid_puzzle.hpp"
#include "../../support/checked_mode.hpp"
#include "../../support/function_ref.hpp"
#include "exact_shapes.hpp"
#include "shape_screen.hpp"
#include "window_screen.hpp"

namespace twentyfour::detail {

template <class Int>
bool fits_shapes(const ValidPuzzle<Int>& puzzle) {
  return has_lanes && std::is_same_v<Int, std::int64_t> && puzzle.size <= slot_count;
}

class ShapeSearch {
 public:
  using Puzzle = ValidPuzzle<std::int64_t>;
  using Value = Fraction<std::int64_t>;
  using Visit = FunctionRef<bool(const Form&)>;

  explicit ShapeSearch(const Puzzle& puzzle) : puzzle_(puzzle) {
    // Equal cards are interchangeable, so they stay in order. The places that the hand lacks stay at the end.
    givens_.wanted.places = pairs_from(puzzle.size);
    for (std::size_t place = 1; place < slot_count; ++place)
      givens_.wanted.places |= puzzle.tokens[place] == puzzle.tokens[place - 1] ? pair_of(place - 1, place) : Pairs{};
  }

  std::optional<Code> any_solution(const Value& goal) {
    std::optional<Code> found;
    each_form(goal, [&](const Form& form) {
      found.emplace(form.code);
      return true;
    });
    return found;
  }

  template <class VisitCode>
  void each_solution(const Value& goal, const VisitCode& visit) {
    each_form(goal, [&](const Form& form) { return visit(form.code, form.complexity()); });
  }

  template <class VisitCode>
  void each_simple_solution(const Value& goal, const VisitCode& visit) {
    each_solution(goal, visit);
  }

  /// Visits each way to a goal once, fewest cards first, until `visit` returns true.
  void each_form(const Value& goal, const Visit& visit) { each_form(goal, fewest_cards(), puzzle_.size, visit); }

  /// The same for each choice of at most so many cards, with any of + - * / and any steps but negative ones. The rules
  /// must be to use all the cards.
  static void each_smaller_form(const Puzzle& puzzle, std::size_t most, const Visit& visit) {
    ShapeSearch search(puzzle);
    search.exact_.forbid_only_negative_steps();
    search.each_form(puzzle.target, 1, most, visit);
  }

  /// The puzzle must be one that `fits_window_screen`.
  template <class VisitEach>
  void each_value_in(const Window& window, const VisitEach& visit) {
    Form form;
    const auto make_code = [&] { return Code(form.code); };
    for (std::size_t place = 0; fewest_cards() == 1 && place < puzzle_.size; ++place) {
      form = card_at(place);
      if (may_stand_alone(place)) visit(puzzle_.cards[place], make_code);
    }
    for (std::size_t cards = (std::max)(fewest_cards(), std::size_t{2}); cards <= puzzle_.size; ++cards) {
      const KeptInOrder wanted{spare_slots(cards), givens_.wanted.places};
      for (const Arrangements& some : PackedArrangements(wanted)) {
        const auto try_shape = [&](const Shape& shape, std::size_t lane) {
          if (const Value value = exact_.work_out(shape, some, lane, form); value.bottom != 0) visit(value, make_code);
        };
        run_in_lanes(WindowScreen{puzzle_, all_shapes.of_cards[cards], some, wanted, window, try_shape});
      }
    }
  }

 private:
  [[nodiscard]] std::size_t fewest_cards() const { return puzzle_.any_cards ? 1 : puzzle_.size; }
  /// The pairs of slots that a shape of so many cards does not have. Just one order of those counts.
  static Pairs spare_slots(std::size_t cards) {
    return cards == 2 ? pair_of(2, 3) | pair_of(3, 4) : cards == 3 ? pair_of(3, 4) : 0;
  }

  [[nodiscard]] bool may_stand_alone(std::size_t place) const {
    return place_of(puzzle_.tokens[place]) == place && exact_.may_use(1U << place);
  }
  [[nodiscard]] Form card_at(std::size_t place) const { return {{{puzzle_.tokens[place]}, 1}}; }

  void each_form(const Value& goal, std::size_t fewest, std::size_t most, const Visit& visit) {
    for (std::size_t place = 0; fewest == 1 && place < puzzle_.size; ++place) {
      if (puzzle_.cards[place] == goal && may_stand_alone(place) && visit(card_at(place))) return;
    }
    givens_.target = goal;
    for (std::size_t cards = (std::max)(fewest, std::size_t{2}); cards <= most; ++cards) {
      if (each_form_of(cards, visit)) return;
    }
  }

  bool each_form_of(std::size_t cards, const Visit& visit) {
    if constexpr (!has_lanes) return false;  // Then no puzzle `fits_shapes`.
    givens_.wanted.slots = spare_slots(cards);
    // The batches are long to compile, so that is done for one width only.
    if (puzzle_.size < slot_count && givens_.is_whole && has_widest()) {
      if (cards == 4) return each_of_batch<2>(visit) || each_of_batch<3>(visit);
      return cards == 3 ? each_of_batch<1>(visit) : each_of_batch<0>(visit);
    }
    Passed passed;
    for (const Arrangements& some : PackedArrangements(givens_.wanted)) {
      run_in_lanes(ShapeScreen{givens_, cards, some, passed});
      if (each_that_passed(all_shapes.of_cards[cards], some, passed, visit)) return true;
    }
    return false;
  }

  template <std::size_t Batch>
  [[nodiscard]] bool each_of_batch(const Visit& visit) const {
    Passed passed;
    run_widest(BatchScreen<Batch>{givens_, passed});
    return each_that_passed(batches[Batch], all_arrangements[0], passed, visit);
  }

  /// Nearly every bit of `passed` is 0, so it is read in words of four lanes. It takes no branch to note which of 64
  /// words are not 0, and then only those are looked at. It is inlined so that a batch's loops are unrolled.
  [[gnu::always_inline]] bool each_that_passed(ShapeRange shapes, const Arrangements& some, const Passed& passed,
                                               const Visit& visit) const {
    if constexpr (is_checked) confirm_screen(shapes, some, passed);
    const std::size_t words = (shapes.end - shapes.begin + 15) / 16 * 4;
    for (std::size_t first = 0; first < words; first += 64) {
      std::uint64_t noted = 0;
      for (std::size_t row = first; row < (std::min)(first + 64, words); row += 4) {
        std::uint64_t of_row = 0;
        for (std::size_t at = 0; at < 4; ++at) of_row |= std::uint64_t{word_of(passed, row + at) != 0} << at;
        noted |= of_row << (row - first);
      }
      if (noted != 0 && each_in_words(&all_shapes.shapes[shapes.begin], some, passed, first, noted, visit)) return true;
    }
    return false;
  }

  /// Inlining all that it calls is worth 3% to 5% for four and five cards.
  [[gnu::flatten]] bool each_in_words(const Shape* shapes, const Arrangements& some, const Passed& passed,
                                      std::size_t first, std::uint64_t noted, const Visit& visit) const {
    for (Form form; noted != 0; noted &= noted - 1) {
      const std::size_t index = first + static_cast<std::size_t>(std::countr_zero(noted));
      for (std::uint64_t bits = word_of(passed, index); bits != 0; bits &= bits - 1) {
        const auto bit = static_cast<std::size_t>(std::countr_zero(bits));
        if (is_solution(shapes[index / 4 * 16 + bit % 16], some, index % 4 * 4 + bit / 16, form) && visit(form))
          return true;
      }
    }
    return false;
  }

  static std::uint64_t word_of(const Passed& passed, std::size_t index) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, reinterpret_cast<const char*>(&passed) + index * sizeof bits, sizeof bits);
    return bits;
  }

  void confirm_screen(ShapeRange shapes, const Arrangements& some, const Passed& passed) const {
    for (std::size_t lane = 0; lane < 16; ++lane) {
      for (std::size_t at = 0; shapes.begin + at < shapes.end && givens_.wanted.holds(some, lane); ++at) {
        Form form;
        confirm((passed[at / 16][lane] >> at % 16 & 1) != 0 ||
                !is_solution(all_shapes.shapes[shapes.begin + at], some, lane, form));
      }
    }
  }

  bool is_solution(const Shape& shape, const Arrangements& some, std::size_t lane, Form& form) const {
    const Value value = exact_.work_out(shape, some, lane, form);
    return value.bottom != 0 && value == givens_.target;
  }

  const Puzzle& puzzle_;
  Givens givens_{puzzle_.cards.data(), {}, {}, puzzle_.has_whole_cards()};
  ExactShapes exact_{puzzle_};
};

}  // namespace twentyfour::detail
