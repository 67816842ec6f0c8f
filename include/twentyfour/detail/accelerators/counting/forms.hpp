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
#include <span>
#include <utility>

#include "../../support/function_ref.hpp"
#include "../form.hpp"
#include "value_tables.hpp"

namespace twentyfour::detail {

using VisitForm = FunctionRef<void(const Form&)>;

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
        latest_(meter),
        pairings_(meter) {
    latest_.reserve(hands_.count());
    while (latest_.size() < hands_.count()) latest_.push_back(MeteredVector<BatchId>(meter));
  }

  /// Makes room for the forms that a hand of this size is likely to have, in at most so many bytes. Memory that is
  /// never touched costs no time, but copying a list as it grows does: a tenth, for seven or eight cards.
  void reserve(std::size_t bytes) {
    forms_.reserve((std::min)(std::size_t{32} << 2 * puzzle_.size, bytes / sizeof(Form)));
  }

  /// The forms that make `goal` with their last step across one of `ValueTables::cuts_to`. They are not kept.
  void each_form(const Cut& cut, const Value& goal, int parentheses, const VisitForm& visit) {
    const SubHand hand = cut.first + cut.second;
    const NodeId entry = tables_.find(hand, goal);
    if (tables_.least_parentheses(hand, entry, false) > parentheses) return;
    if (cut.first == 0)
      return tables_.each_numeral(hand, &goal, [&](const Value& value, CodeView code) { visit(numeral(value, code)); });
    const std::size_t first = pairings_.size();
    gather_pairings(hand, entry, {&cut, 1}, {parentheses, false});
    combine(first, [&, flags = Form::flags_of(goal)](Form& form, std::uint32_t /*left*/, std::uint32_t /*right*/) {
      form.flags |= flags;
      visit(form);
      return false;
    });
  }

  /// Frees a large memo. For one goal, most of it is for the larger side of the last cut, which no other cut has.
  void forget() {
    if (forms_.size() < threshold::forms_to_forget) return;
    forms_.shrink_to(0);
    values_.shrink_to(0);
    batches_.shrink_to(1);
    for (MeteredVector<BatchId>& each : latest_) each.clear();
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
  };
  using BatchId = std::uint32_t;  // In `batches_`.
  static constexpr BatchId no_batch = 0;

  /// Of the two operands of a step.
  struct Batches {
    BatchId left = no_batch;
    BatchId right = no_batch;

    explicit operator bool() const { return left != no_batch; }
    [[nodiscard]] Batches swapped() const { return {right, left}; }
  };

  /// One last step: every form of the left batch, with every form of the right one.
  struct Pairing {
    Operation operation;
    Batches batches;
    Allowance allowance;
    bool skips_left_zero = false;
  };

  /// In place of a table's entry. What a 0 multiplies may come to anything, so its batch has all the forms of a
  /// sub-hand.
  static constexpr NodeId any_value = no_node;

  static Form numeral(const Value& value, CodeView code) {
    Form form{ShortCode::of(code)};
    if (value.top == 0) form.flags = Form::is_zero;
    return form;
  }

  /// From the memo, or else newly built.
  BatchId batch(SubHand hand, NodeId entry, Allowance allowance) {
    if (allowance.parentheses < (entry == any_value ? 0 : tables_.least_parentheses(hand, entry, allowance.in_product)))
      return no_batch;
    // n cards never need more than n - 1 pairs, so all larger allowances share one batch.
    if (allowance.parentheses >= static_cast<int>(hands_.size(hand)) - 1) allowance = {any_parentheses, false};
    const auto key = static_cast<std::uint8_t>(2 * allowance.parentheses + (allowance.in_product ? 1 : 0));
    MeteredVector<BatchId>& latest = latest_[hand];
    if (latest.empty()) latest.resize(tables_.table(hand).values.size() + 1);
    for (std::uint32_t known = latest[entry]; known != 0; known = batches_[known].earlier) {
      if (batches_[known].allowance == key) return known;
    }
    return new_batch(hand, entry, allowance, key);
  }

  /// First it gathers the pairings, which builds the operands' batches, and only then combines them. That way no other
  /// batch is built in the middle of this one, and its forms are consecutive.
  BatchId new_batch(SubHand hand, NodeId entry, Allowance allowance, std::uint8_t key) {
    const bool is_card = hands_.size(hand) == 1;
    const std::size_t first = pairings_.size();
    if (!is_card && entry == any_value) gather_all_pairings(hand, allowance);
    if (!is_card && entry != any_value) gather_pairings(hand, entry, hands_.cuts(hand), allowance);

    Batch made{next_id(forms_), 0, next_id(values_), latest_[hand][entry], key};
    const Value* const goal = entry == any_value ? nullptr : &tables_.table(hand).value(entry);
    tables_.each_numeral(hand, goal, [&](const Value& value, CodeView code) {
      forms_.push_back(numeral(value, code));
      if (goal == nullptr) values_.push_back(value);
    });
    if (!is_card) goal == nullptr ? combine_for_any_value(first) : combine_for_value(first, *goal);
    made.end = next_id(forms_);
    for (std::uint32_t at = made.begin; at != made.end; ++at)
      made.least_cost = static_cast<std::uint8_t>((std::min)(+made.least_cost, allowance.cost(forms_[at])));
    batches_.push_back(made);
    return latest_[hand][entry] = next_id(batches_) - 1;
  }

  [[nodiscard]] bool is_empty(BatchId batch) const { return batches_[batch].begin == batches_[batch].end; }

  /// The batches of both operands, or none if either is empty. The two share one allowance, so the second gets only
  /// what the cheapest form of the first leaves.
  Batches batches_of(SubHand first, NodeId first_entry, SubHand second, NodeId second_entry, Allowance allowance) {
    const BatchId left = batch(first, first_entry, allowance);
    if (is_empty(left)) return {};
    if (allowance.parentheses != any_parentheses) allowance.parentheses -= batches_[left].least_cost;
    const BatchId right = batch(second, second_entry, allowance);
    return is_empty(right) ? Batches{} : Batches{left, right};
  }

  /// Pushes a pairing for each last step to one entry.
  void gather_pairings(SubHand hand, NodeId entry, std::span<const Cut> cuts, Allowance allowance) {
    // With no parentheses to spare, an operand of * or / has only * and / in it, so its last step takes off just one
    // numeral. The cuts that take off one card are last.
    const bool takes_one_card = allowance.parentheses == 0 && allowance.in_product && !tables_.has_joins();
    while (takes_one_card && hands_.size(cuts[0].first) > 1) cuts = cuts.subspan(1);
    tables_.each_step(hand, entry, cuts, allowance.parentheses, meter_, [&](const LastStep& step) {
      const SubHand rest = hand - step.side;
      const Allowance shared = allowance.for_operands(step.operation);
      const Batches smaller_first = batches_of(step.side, step.smaller, rest, step.larger, shared);
      if (!smaller_first) return;
      // The tables give a + b only with the smaller side on the right, where a canonical form has its shortest term. If
      // the sides are as large, either may belong there, so both orders are tried.
      const bool is_either_way =
          commutes(step.operation) && step.side != rest && hands_.size(step.side) == hands_.size(rest);
      if (step.smaller_is_left || is_either_way) pairings_.push_back({step.operation, smaller_first, shared});
      if (!step.smaller_is_left) pairings_.push_back({step.operation, smaller_first.swapped(), shared});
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
    const Allowance shared = allowance.for_operands(Operation::multiply);
    const Batches zero_first = zero != no_node ? batches_of(zero_side, zero, other_side, any_value, shared) : Batches{};
    if (!zero_first) return;
    pairings_.push_back({Operation::multiply, zero_first, shared});
    // If y is 0 too, y * 0 is also found as "0 * y" with the sides the other way round. Once is enough.
    pairings_.push_back({Operation::multiply, zero_first.swapped(), shared, true});
    if (puzzle_.operations.divide) pairings_.push_back({Operation::divide, zero_first, shared});
  }

  /// For a batch of `any_value`: every operation across every cut.
  void gather_all_pairings(SubHand hand, Allowance allowance) {
    for (const Cut& cut : hands_.cuts(hand)) {
      for (const Operation operation : all_operations) {
        if (!puzzle_.operations.contains(operation)) continue;
        const Allowance shared = allowance.for_operands(operation);
        const Batches both = batches_of(cut.first, any_value, cut.second, any_value, shared);
        if (both) pairings_.push_back({operation, both, shared});
        if (both && !cut.has_twins()) pairings_.push_back({operation, both.swapped(), shared});
      }
    }
  }

  /// Makes each canonical form of the pairings from `first` on, and pops those. A form is built in place, at the end of
  /// `forms_`, and stays there if `keeps(form, left, right)`. That also gets where the operands' values are in
  /// `values_`, which means something only for batches of `any_value`.
  template <class Keeps>
  void combine(std::size_t first, Keeps keeps) {
    for (std::size_t at = first; at < pairings_.size(); ++at) {
      const Pairing& pairing = pairings_[at];
      const Batch& lefts = batches_[pairing.batches.left];
      const Batch& rights = batches_[pairing.batches.right];
      const Operation operation = pairing.operation;
      for (std::uint32_t r = rights.begin; r != rights.end; ++r) {
        const Form right = forms_[r];
        // This and the test of order below are `is_canonical_pair`, taken apart for speed.
        if (same_family(right.last(), operation)) continue;
        if (operation == Operation::divide && (right.flags & Form::is_zero) != 0) continue;
        meter_.work(lefts.end - lefts.begin);
        for (std::uint32_t l = lefts.begin; l != lefts.end; ++l) {
          const Form& left = forms_[l];
          const int parentheses = pairing.allowance.cost(left) + pairing.allowance.cost(right);
          if (parentheses > pairing.allowance.parentheses) continue;
          if (pairing.skips_left_zero && (left.flags & Form::is_zero) != 0) continue;
          if (Part{right.code, is_inverse(operation)} < left.last_part(operation)) continue;
          Form& made = forms_.push_back(forms_[l]);
          made.code.append(right.code, operation);
          made.last_operand = right.code.size;
          made.parentheses = static_cast<std::uint8_t>(parentheses);
          made.flags = static_cast<std::uint8_t>((made.flags | right.flags) & Form::steps);
          if (!keeps(made, lefts.first_value + l - lefts.begin, rights.first_value + r - rights.begin))
            forms_.pop_back();
        }
      }
    }
    pairings_.resize(first);
  }

  /// All the forms come to the same value, which the tables have found legal.
  void combine_for_value(std::size_t first, const Value& value) {
    combine(first, [flags = Form::flags_of(value)](Form& form, std::uint32_t /*left*/, std::uint32_t /*right*/) {
      form.flags |= flags;
      return true;
    });
  }

  /// Each form's value has to be worked out, since the ranking depends on it, and the rules may forbid it.
  void combine_for_any_value(std::size_t first) {
    combine(first, [&](Form& form, std::uint32_t left, std::uint32_t right) {
      const Value value = detail::apply(operation_of(form.last()), values_[left], values_[right]);
      if (!puzzle_.rule.steps.allows(value)) return false;
      form.flags |= Form::flags_of(value);
      values_.push_back(value);
      return true;
    });
  }

  const ValidPuzzle<Int>& puzzle_;
  ValueTables<Int>& tables_;
  SubHands& hands_;
  Meter& meter_;
  MeteredVector<Form> forms_;
  MeteredVector<Value> values_;
  MeteredVector<Batch> batches_;                  // The memo. Number 0 stands for none.
  MeteredVector<MeteredVector<BatchId>> latest_;  // By sub-hand and entry: the last of its batches.
  MeteredVector<Pairing> pairings_;               // A stack: each batch that is being built has its own on top.
};

}  // namespace twentyfour::detail
