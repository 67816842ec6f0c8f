// Builds the canonical forms that value tables have counted, but only those with no more than so many parentheses.
// That is how the simplest few of a billion solutions are found without the rest.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "../../form/canonical.hpp"
#include "../../form/form.hpp"
#include "value_tables.hpp"

namespace twentyfour::detail {

using VisitForm = std::function<void(const Form&)>;

template <class Int>
class Forms {
 public:
  using Value = Fraction<Int>;
  static constexpr int any_parentheses = max_cards;

  Forms(const ValidPuzzle<Int>& puzzle, ValueTables<Int>& tables, Meter& meter)
      : puzzle_(puzzle),
        tables_(tables),
        hands_(tables.hands()),
        meter_(meter),
        forms_(meter),
        values_(meter),
        lists_(1, List{}, meter),
        index_(meter) {}

  /// The forms that make `goal` with their last step across one cut.
  void each_form(const Cut& cut, const Value& goal, int parentheses, const VisitForm& visit) {
    const NodeId entry = tables_.find(cut.hand, goal);
    if (tables_.least_parentheses(cut.hand, entry, false) > parentheses) return;
    if (cut.side == 0) return visit(card(cut.hand));
    const std::size_t first = pairs_.size();
    gather_pairs(cut.hand, entry, {&cut.side, 1}, {parentheses, false});
    combine_pairs(first, Form::flags_of(goal), visit);
  }

 private:
  /// What a form may spend. As a factor, a sum costs one pair of parentheses more.
  struct Allowance {
    int parentheses;
    bool as_factor;

    [[nodiscard]] Allowance for_operands(Operation operation) const {
      return {parentheses - (as_factor && is_sum(token(operation)) ? 1 : 0), is_product(token(operation))};
    }
    [[nodiscard]] int cost(const Form& form) const {
      return form.parentheses + (as_factor && is_sum(form.last()) ? 1 : 0);
    }
  };

  struct List {
    std::uint64_t key = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    int least_cost = any_parentheses + 1;
    std::uint32_t first_value = 0;  // Of a list of any values.
  };

  /// Every form of one list with every form of another.
  struct Pair {
    Operation operation;
    List left;
    List right;
    Allowance allowance;
    bool skips_left_zero = false;
  };

  static constexpr NodeId any_value = no_node;

  [[nodiscard]] Form card(SubHand hand) const {
    const auto place = static_cast<std::size_t>(std::countr_zero(hands_.places(hand)));
    return {{{puzzle_.tokens[place]}, 1},
            0,
            0,
            static_cast<std::uint8_t>(puzzle_.cards[place].top == 0 ? Form::is_zero : 0)};
  }

  [[gnu::always_inline]] List list(SubHand hand, NodeId entry, Allowance allowance) {
    if (allowance.parentheses < (entry == any_value ? 0 : tables_.least_parentheses(hand, entry, allowance.as_factor)))
      return {};
    const int most = static_cast<int>(hands_.size(hand)) - 1;
    if (allowance.parentheses >= most) allowance = {any_parentheses, false};
    const std::uint64_t key = (std::uint64_t{entry} << 16 | hand << 5) +
                              static_cast<unsigned>(2 * allowance.parentheses) + allowance.as_factor;
    const std::uint64_t hash = scrambled(key);
    if (const NodeId known = index_.find(hash, [&](NodeId each) { return lists_[each].key == key; }))
      return lists_[known];
    const List made = new_list(hand, entry, allowance, key);
    index_.insert(hash, next_id(lists_));
    return lists_.emplace_back(made);
  }

  [[gnu::noinline]] List new_list(SubHand hand, NodeId entry, Allowance allowance, std::uint64_t key) {
    const std::size_t most = hands_.size(hand) - 1;
    const std::size_t first = pairs_.size();
    const Value value = entry == any_value ? Value{0, 1} : tables_.table(hand).value(entry);
    if (most > 0)
      entry == any_value ? gather_any_pairs(hand, allowance)
                         : gather_pairs(hand, entry, hands_.splits(hand), allowance);
    // The operands have been listed first, so that these forms are consecutive.
    List made{key, next_id(forms_), 0, any_parentheses + 1, next_id(values_)};
    const auto keep = [&](const Form& form) {
      made.least_cost = (std::min)(made.least_cost, allowance.cost(form));
      forms_.push_back(form);
    };
    if (most == 0) keep(card(hand));
    if (most == 0 && entry == any_value) values_.push_back(tables_.table(hand).value(1));
    entry == any_value ? combine_any_pairs(first, keep) : combine_pairs(first, Form::flags_of(value), keep);
    made.end = next_id(forms_);
    return made;
  }

  /// The second list gets only what the first leaves. Nothing if either is empty.
  bool list_both(Pair& pair, SubHand first, NodeId first_entry, SubHand second, NodeId second_entry) {
    pair.left = list(first, first_entry, pair.allowance);
    if (pair.left.begin == pair.left.end) return false;
    Allowance rest = pair.allowance;
    if (rest.parentheses != any_parentheses) rest.parentheses -= pair.left.least_cost;
    pair.right = list(second, second_entry, rest);
    return pair.right.begin != pair.right.end;
  }

  static Pair swapped(Pair pair) {
    std::swap(pair.left, pair.right);
    return pair;
  }

  void gather_pairs(SubHand hand, NodeId entry, std::span<const SubHand> sides, Allowance allowance) {
    // With no parentheses to spare, a factor is a product of cards.
    while (allowance.parentheses == 0 && allowance.as_factor && hands_.size(sides[0]) > 1) sides = sides.subspan(1);
    tables_.each_step(hand, entry, sides, allowance.parentheses, meter_, [&](const LastStep& step) {
      const SubHand rest = hand - step.side;
      Pair pair{step.operation, {}, {}, allowance.for_operands(step.operation)};
      if (!list_both(pair, step.side, step.smaller, rest, step.larger)) return;
      // What is added or multiplied last is the shortest part.
      if (step.smaller_is_left ||
          (commutes(step.operation) && step.side != rest && hands_.size(step.side) == hands_.size(rest)))
        pairs_.push_back(pair);
      if (!step.smaller_is_left) pairs_.push_back(swapped(pair));
    });
    if (tables_.table(hand).value(entry).top != 0 || !puzzle_.operations.multiply) return;
    for (const SubHand side : sides) gather_zero_products(hand, side, allowance);
  }

  void gather_zero_products(SubHand hand, SubHand side, Allowance allowance) {
    const SubHand rest = hand - side;
    for (const SubHand zero_side : {side, rest}) {
      const NodeId zero = tables_.find(zero_side, {0, 1});
      Pair pair{Operation::multiply, {}, {}, allowance.for_operands(Operation::multiply)};
      if (zero != no_node && list_both(pair, zero_side, zero, hand - zero_side, any_value)) {
        pairs_.push_back(pair);
        pairs_.push_back(swapped(pair));
        pairs_.back().skips_left_zero = true;  // The other turn has 0 * 0.
        pair.operation = Operation::divide;
        if (puzzle_.operations.divide) pairs_.push_back(pair);
      }
      if (side == rest) break;
    }
  }

  void gather_any_pairs(SubHand hand, Allowance allowance) {
    for (const SubHand side : hands_.splits(hand)) {
      for (const Operation operation : all_operations) {
        Pair pair{operation, {}, {}, allowance.for_operands(operation)};
        if (!puzzle_.operations.contains(operation) || !list_both(pair, side, any_value, hand - side, any_value))
          continue;
        pairs_.push_back(pair);
        if (side != hand - side) pairs_.push_back(swapped(pair));
      }
    }
  }

  /// Calls `visit(form, left, right)` for each canonical form of the pairs from `first` on, and drops those.
  template <class Visit>
  void combine(std::size_t first, Visit visit) {
    for (std::size_t at = first; at < pairs_.size(); ++at) {
      const Pair& pair = pairs_[at];
      const Operation operation = pair.operation;
      for (std::uint32_t r = pair.right.begin; r != pair.right.end; ++r) {
        const Form right = forms_[r];
        if (same_family(right.last(), operation) ||
            (operation == Operation::divide && (right.flags & Form::is_zero) != 0))
          continue;
        meter_.work(pair.left.end - pair.left.begin);
        for (std::uint32_t l = pair.left.begin; l != pair.left.end; ++l) {
          const Form& left = forms_[l];
          const int parentheses = pair.allowance.cost(left) + pair.allowance.cost(right);
          if (parentheses > pair.allowance.parentheses || (pair.skips_left_zero && (left.flags & Form::is_zero) != 0))
            continue;
          const bool is_list = same_family(left.last(), operation);
          const Part last = is_list
                                ? Part{{&left.code.tokens[left.code.size - 1U - left.last_operand], left.last_operand},
                                       is_inverse(operation_of(left.last()))}
                                : Part{left.code, false};
          if (Part{right.code, is_inverse(operation)} < last) continue;
          Form made{left.code.then(right.code, operation), right.code.size, static_cast<std::uint8_t>(parentheses),
                    static_cast<std::uint8_t>((left.flags | right.flags) & Form::steps)};
          visit(made, pair.left.first_value + l - pair.left.begin, pair.right.first_value + r - pair.right.begin);
        }
      }
    }
    pairs_.resize(first);
  }

  template <class Visit>
  void combine_pairs(std::size_t first, std::uint8_t flags, const Visit& visit) {
    combine(first, [&](Form& form, std::uint32_t /*left*/, std::uint32_t /*right*/) {
      form.flags |= flags;
      visit(form);
    });
  }

  void combine_any_pairs(std::size_t first, const VisitForm& visit) {
    combine(first, [&](Form& form, std::uint32_t left, std::uint32_t right) {
      const Value value = detail::apply(operation_of(form.last()), values_[left], values_[right]);
      if (!puzzle_.rule.allows(value)) return;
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
  MeteredVector<List> lists_;
  HashIndex index_;
  std::vector<Pair> pairs_;  // A stack: each list that is being made has its own on top.
};

}  // namespace twentyfour::detail
