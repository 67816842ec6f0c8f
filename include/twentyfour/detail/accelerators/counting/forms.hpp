// Builds the expressions that the counting tables stand for, but only those with at most so many parentheses. Solutions
// are ranked by their parentheses first, so the caller asks for none, then for one pair, and so on until it has enough.
// That is iterative deepening, and it is how the simplest 50 of a billion solutions are found without the rest.
//
//     forms(hand, v, p) = { left op right : a last step x op y = v across a cut (A, B),
//                           left in forms(A, x, ...), right in forms(B, y, ...), with at most p pairs between them,
//                           and the two are a canonical pair (form.hpp) }
//
// Take 24 from 1 2 3 4 with one pair allowed. One last step is 6 * 4, with the 6 made of 1 2 3. Inside a product, that
// 6 may be 1 * 2 * 3 or 2 * 3 / 1 with no parentheses, or (1 + 2 + 3) with the one pair. The second is no canonical
// pair with the 4, since divisors come last; 2 * 3 * 4 / 1 is found from another step. Each such "batch" of forms is
// memoized, by its sub-hand, its value and its allowance.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "../form.hpp"
#include "value_tables.hpp"

namespace twentyfour::detail {

using VisitForm = std::function<void(const Form&)>;

template <class Int>
class Forms {
 public:
  using Value = Fraction<Int>;
  static constexpr int any_parentheses = max_cards;  // More than any form has.

  Forms(const ValidPuzzle<Int>& puzzle, ValueTables<Int>& tables, Meter& meter)
      : puzzle_(puzzle),
        tables_(tables),
        hands_(tables.hands()),
        meter_(meter),
        forms_(meter),
        values_(meter),
        batches_(1, Batch{}, meter),
        latest_(hands_.count(), MeteredVector<std::uint32_t>(meter)) {}

  /// The forms that make `goal` with their last step across one of `ValueTables::cuts_to`. They are not kept.
  void each_form(const Cut& cut, const Value& goal, int parentheses, const VisitForm& visit) {
    const SubHand hand = cut.first + cut.second;
    const NodeId entry = tables_.find(hand, goal);
    if (tables_.least_parentheses(hand, entry, false) > parentheses) return;
    if (cut.first == 0) return visit(card(hand));
    const std::size_t first = pairings_.size();
    gather_pairings(hand, entry, {&cut, 1}, {parentheses, false});
    combine_for_value(first, goal, visit);
  }

  /// Frees a large memo. For one goal, most of it is for the larger side of the last cut, which no other cut has.
  [[gnu::noinline]] void forget() {
    if (forms_.size() < std::size_t{1} << 20) return;
    MeteredVector<Form>(meter_).swap(forms_);
    MeteredVector<Value>(meter_).swap(values_);
    MeteredVector<Batch>(1, Batch{}, meter_).swap(batches_);
    for (MeteredVector<std::uint32_t>& each : latest_) each.clear();
  }

 private:
  /// How many pairs of parentheses a form may have. As an operand of * or /, a sum spends one of them on itself.
  struct Allowance {
    int parentheses;
    bool in_product;

    /// What is left for the two operands of its last step, together.
    [[nodiscard]] Allowance for_operands(Operation operation) const {
      return {parentheses - (in_product && is_sum(token(operation)) ? 1 : 0), is_product(token(operation))};
    }
    [[nodiscard]] int cost(const Form& form) const {
      return form.parentheses + (in_product && is_sum(form.last()) ? 1 : 0);
    }
  };

  /// The forms of one sub-hand for one value, within one allowance: a stretch of `forms_`.
  struct Batch {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t first_value = 0;  // In `values_`, for a batch of `any_value`.
    std::uint32_t earlier = 0;      // The batch of the same value for another allowance.
    std::uint8_t allowance = 0;     // As one number.
    std::uint8_t least_cost = any_parentheses + 1;

    [[nodiscard]] bool empty() const { return begin == end; }
  };

  /// One last step: every form of the left batch, with every form of the right one.
  struct Pairing {
    Operation operation;
    Batch left;
    Batch right;
    Allowance allowance;
    bool skips_left_zero = false;

    [[nodiscard]] Pairing swapped() const { return {operation, right, left, allowance}; }
  };

  /// In place of a table's entry. What a 0 multiplies may come to anything, so its batch has all the forms of a
  /// sub-hand.
  static constexpr NodeId any_value = no_node;

  [[nodiscard]] Form card(SubHand hand) const {
    const auto place = static_cast<std::size_t>(std::countr_zero(hands_.places(hand)));
    Form form{{{puzzle_.tokens[place]}, 1}};
    if (puzzle_.cards[place].top == 0) form.flags = Form::is_zero;
    return form;
  }

  /// From the memo, or else newly built.
  [[gnu::always_inline]] Batch batch(SubHand hand, NodeId entry, Allowance allowance) {
    if (allowance.parentheses < (entry == any_value ? 0 : tables_.least_parentheses(hand, entry, allowance.in_product)))
      return {};
    // n cards never need more than n - 1 pairs, so all larger allowances share one batch.
    if (allowance.parentheses >= static_cast<int>(hands_.size(hand)) - 1) allowance = {any_parentheses, false};
    const auto key = static_cast<std::uint8_t>(2 * allowance.parentheses + (allowance.in_product ? 1 : 0));
    MeteredVector<std::uint32_t>& latest = latest_[hand];
    if (latest.empty()) latest.resize(tables_.table(hand).values.size() + 1);
    for (std::uint32_t known = latest[entry]; known != 0; known = batches_[known].earlier) {
      if (batches_[known].allowance == key) return batches_[known];
    }
    Batch made = new_batch(hand, entry, allowance);
    made.allowance = key;
    made.earlier = std::exchange(latest[entry], next_id(batches_));
    make_room(batches_, 1, meter_);
    return batches_.emplace_back(made);
  }

  /// First it gathers the pairings, which builds the operands' batches, and only then combines them. That way no other
  /// batch is built in the middle of this one, and its forms are consecutive.
  [[gnu::noinline]] Batch new_batch(SubHand hand, NodeId entry, Allowance allowance) {
    const bool is_card = hands_.size(hand) == 1;
    const std::size_t first = pairings_.size();
    if (!is_card && entry == any_value) gather_all_pairings(hand, allowance);
    if (!is_card && entry != any_value) gather_pairings(hand, entry, hands_.cuts(hand), allowance);

    Batch made{next_id(forms_), 0, next_id(values_)};
    const auto keep = [&](const Form& form) {
      made.least_cost = static_cast<std::uint8_t>((std::min)(+made.least_cost, allowance.cost(form)));
      make_room(forms_, 1, meter_);
      forms_.push_back(form);
    };
    if (is_card) {
      keep(card(hand));
      if (entry == any_value) values_.push_back(tables_.table(hand).value(1));
    } else if (entry == any_value) {
      combine_for_any_value(first, keep);
    } else {
      combine_for_value(first, tables_.table(hand).value(entry), keep);
    }
    made.end = next_id(forms_);
    return made;
  }

  /// Fills in both batches of a pairing, and says whether neither is empty. The two share one allowance, so the second
  /// gets only what the cheapest form of the first leaves.
  bool fill(Pairing& pairing, SubHand first, NodeId first_entry, SubHand second, NodeId second_entry) {
    pairing.left = batch(first, first_entry, pairing.allowance);
    if (pairing.left.empty()) return false;
    Allowance rest = pairing.allowance;
    if (rest.parentheses != any_parentheses) rest.parentheses -= pairing.left.least_cost;
    pairing.right = batch(second, second_entry, rest);
    return !pairing.right.empty();
  }

  /// Pushes a pairing for each last step to one entry.
  void gather_pairings(SubHand hand, NodeId entry, std::span<const Cut> cuts, Allowance allowance) {
    // With no parentheses to spare, an operand of * or / has only * and / in it, so its last step takes off just one.
    // Those cuts are last.
    while (allowance.parentheses == 0 && allowance.in_product && hands_.size(cuts[0].first) > 1) cuts = cuts.subspan(1);
    tables_.each_step(hand, entry, cuts, allowance.parentheses, meter_, [&](const LastStep& step) {
      const SubHand rest = hand - step.side;
      Pairing smaller_first{step.operation, {}, {}, allowance.for_operands(step.operation)};
      if (!fill(smaller_first, step.side, step.smaller, rest, step.larger)) return;
      // The tables give a + b only with the smaller side on the right, where a canonical form has its shortest term. If
      // the sides are as large, either may belong there, so both orders are tried.
      const bool is_either_way =
          commutes(step.operation) && step.side != rest && hands_.size(step.side) == hands_.size(rest);
      if (step.smaller_is_left || is_either_way) pairings_.push_back(smaller_first);
      if (!step.smaller_is_left) pairings_.push_back(smaller_first.swapped());
    });
    // Rules that have no * have no / either.
    if (tables_.table(hand).value(entry).top != 0 || !puzzle_.operations.multiply) return;
    for (const Cut& cut : cuts) {
      gather_zero_products(cut.first, cut.second, allowance);
      if (!cut.has_twins()) gather_zero_products(cut.second, cut.first, allowance);
    }
  }

  /// The tables have no steps for products that come to 0. They are 0 * y, y * 0 and 0 / y, for any y at all.
  void gather_zero_products(SubHand zero_side, SubHand other_side, Allowance allowance) {
    const NodeId zero = tables_.find(zero_side, {0, 1});
    Pairing zero_first{Operation::multiply, {}, {}, allowance.for_operands(Operation::multiply)};
    if (zero == no_node || !fill(zero_first, zero_side, zero, other_side, any_value)) return;
    pairings_.push_back(zero_first);
    pairings_.push_back(zero_first.swapped());
    // If y is 0 too, y * 0 is also found as "0 * y" with the sides the other way round. Once is enough.
    pairings_.back().skips_left_zero = true;
    zero_first.operation = Operation::divide;
    if (puzzle_.operations.divide) pairings_.push_back(zero_first);
  }

  /// For a batch of `any_value`: every operation across every cut.
  void gather_all_pairings(SubHand hand, Allowance allowance) {
    for (const Cut& cut : hands_.cuts(hand)) {
      for (const Operation operation : all_operations) {
        Pairing pairing{operation, {}, {}, allowance.for_operands(operation)};
        if (!puzzle_.operations.contains(operation) || !fill(pairing, cut.first, any_value, cut.second, any_value))
          continue;
        pairings_.push_back(pairing);
        if (!cut.has_twins()) pairings_.push_back(pairing.swapped());
      }
    }
  }

  /// Makes each canonical form of the pairings from `first` on, and pops those. `visit(form, left, right)` also gets
  /// where the operands' values are in `values_`, which means something only for batches of `any_value`.
  template <class Visit>
  void combine(std::size_t first, Visit visit) {
    for (std::size_t at = first; at < pairings_.size(); ++at) {
      const Pairing& pairing = pairings_[at];
      const Operation operation = pairing.operation;
      for (std::uint32_t r = pairing.right.begin; r != pairing.right.end; ++r) {
        const Form right = forms_[r];
        // This and the test of order below are `is_canonical_pair`, taken apart for speed.
        if (same_family(right.last(), operation)) continue;
        if (operation == Operation::divide && (right.flags & Form::is_zero) != 0) continue;
        meter_.work(pairing.left.end - pairing.left.begin);
        for (std::uint32_t l = pairing.left.begin; l != pairing.left.end; ++l) {
          const Form& left = forms_[l];
          const int parentheses = pairing.allowance.cost(left) + pairing.allowance.cost(right);
          if (parentheses > pairing.allowance.parentheses) continue;
          if (pairing.skips_left_zero && (left.flags & Form::is_zero) != 0) continue;
          if (Part{right.code, is_inverse(operation)} < left.last_part(operation)) continue;
          Form made{left.code.then(right.code, operation), right.code.size, static_cast<std::uint8_t>(parentheses),
                    static_cast<std::uint8_t>((left.flags | right.flags) & Form::steps)};
          visit(made, pairing.left.first_value + l - pairing.left.begin,
                pairing.right.first_value + r - pairing.right.begin);
        }
      }
    }
    pairings_.resize(first);
  }

  /// All the forms come to the same value, which the tables have found legal.
  template <class Visit>
  void combine_for_value(std::size_t first, const Value& value, const Visit& visit) {
    combine(first,
            [&visit, flags = Form::flags_of(value)](Form& form, std::uint32_t /*left*/, std::uint32_t /*right*/) {
              form.flags |= flags;
              visit(form);
            });
  }

  /// Each form's value has to be worked out, since the ranking depends on it, and the rules may forbid it.
  void combine_for_any_value(std::size_t first, const VisitForm& visit) {
    combine(first, [&](Form& form, std::uint32_t left, std::uint32_t right) {
      const Value value = detail::apply(operation_of(form.last()), values_[left], values_[right]);
      if (!puzzle_.rule.steps.allows(value)) return;
      form.flags |= Form::flags_of(value);
      values_.push_back(value);
      visit(form);
    });
  }

  const ValidPuzzle<Int>& puzzle_;
  ValueTables<Int>& tables_;
  SubHands& hands_;
  Meter& meter_;
  MeteredVector<Form> forms_;
  MeteredVector<Value> values_;
  MeteredVector<Batch> batches_;                      // The memo. Number 0 stands for none.
  std::vector<MeteredVector<std::uint32_t>> latest_;  // By sub-hand and entry: the last of its batches.
  std::vector<Pairing> pairings_;                     // A stack: each batch that is being built has its own on top.
};

}  // namespace twentyfour::detail
