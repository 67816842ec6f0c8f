// Under house rules a flat sum or product is not always legal as it stands. In whole steps, 3 5 4 in order make 2 only
// as 3 - (5 - 4); without +, 9 + 1 - 2 must be 9 - (2 - 1); and 13! * 13! / 13! stays within the bound only if it
// divides early. This finds the way to write it that has the fewest parentheses.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <vector>

#include "../../hand.hpp"
#include "../core/evaluate.hpp"
#include "flat_code.hpp"
#include "move_rule.hpp"

namespace twentyfour::detail {

template <class ValueOf>
class LegalWriting {
 public:
  using Value = std::invoke_result_t<ValueOf, char>;

  /// `value_of(token)` gives a card, in lowest terms.
  LegalWriting(ValueOf value_of, const MoveRule& rule, const Operations& signs, bool in_order)
      : value_of_(value_of), rule_(rule), signs_(signs), in_order_(in_order) {}

  /// The same for the same flat code, whichever search found it. Empty if a list too long to rearrange is not legal.
  Code operator()(CodeView flat) const {
    return !has_negation(flat) && is_legal(flat) ? Code(flat) : write(flat).value_or(Written{}).code;
  }

 private:
  struct Written {
    Code code;
    Value value;
    bool inverse = false;  // As a part.
    int groups = 0;        // In the list that is being arranged. Each costs a pair of parentheses.
  };
  using Maybe = std::optional<Written>;

  [[nodiscard]] std::optional<Value> result(Operation operation, const Value& left, const Value& right) const {
    if (is_arithmetic(operation) && !signs_.contains(operation)) return std::nullopt;
    return rule_.result(operation, left, right);
  }

  /// As it stands. Nearly every code is, and asking first saves a fifth of the time to list solutions.
  [[nodiscard]] bool is_legal(CodeView code) const {
    using Result = std::optional<Value>;
    const auto numeral = [&](CodeView cards) { return Result(value_of_numeral(cards, value_of_)); };
    const auto checked = [&](CodeView whole, const Result& left, const Result& right) -> Result {
      return left && right ? result(operation_of(whole.back()), *left, *right) : std::nullopt;
    };
    return fold(code, numeral, checked).has_value();
  }

  [[nodiscard]] Maybe step(Operation operation, Maybe left, const Maybe& right) const {
    const std::optional<Value> value = left && right ? result(operation, left->value, right->value) : std::nullopt;
    if (!value) return std::nullopt;
    if (!is_unary(operation)) left->code += right->code;
    return Written{std::move(left->code += token(operation)), *value};
  }

  [[nodiscard]] Maybe write(CodeView code) const {
    if (is_numeral(code.back())) return Written{Code(code), value_of_numeral(code, value_of_)};
    const Operation last = operation_of(code.back());
    const Operands operands = operands_of(code);
    const Maybe right = write(operands.right);
    if (is_negation(code.back()) && right) return Written{with_minus_in_front(right->code), -right->value};
    Maybe plain = step(last, is_unary(last) ? right : write(operands.left), right);
    return plain || !is_arithmetic(last) ? plain : rearrange(code, last);
  }

  /// The negative of a code, with its sign as far left as it goes: -(1 - 5) is -1 + 5, and -(2 * 3) is -2 * 3.
  [[nodiscard]] Code with_minus_in_front(CodeView code, bool in_product = false) const {
    if (evaluate(code, value_of_).numerator() == 0) return Code(code);
    const char last = code.back();
    if (is_negation(last)) return Code(code.substr(0, code.size() - 1));
    if (is_product(last) || (is_sum(last) && !in_product)) {
      const auto [left, right] = operands_of(code);
      if (is_product(last)) return with_minus_in_front(left, true).append(right) + last;
      if (is_negation(right.back())) return with_minus_in_front(left).append(right.substr(0, right.size() - 1)) + last;
      const Operation opposite = in_family(Operation::add, last == token(Operation::add));
      if (signs_.contains(opposite)) return with_minus_in_front(left).append(right) + token(opposite);
    }
    return negation_of(code);
  }

  /// What an arrangement may do, from the least to the most.
  enum class Liberty { reorder, group, negate };

  struct Attempt {
    const std::vector<Maybe>& parts;
    Operation family;
    Liberty liberty;
    std::vector<std::optional<Maybe>> best = std::vector<std::optional<Maybe>>(std::size_t{2} << parts.size());
  };

  [[nodiscard]] Maybe rearrange(CodeView code, Operation family) const {
    std::vector<Maybe> parts;
    each_part(code, family, [&](const Part& part) {
      Maybe& written = parts.emplace_back(write(part.code));
      if (written) *written = {std::move(written->code), written->value, part.inverse};
    });
    if (parts.size() > max_cards ||
        !std::all_of(parts.begin(), parts.end(), [](const Maybe& part) { return part.has_value(); }))
      return std::nullopt;
    for (const Liberty liberty : {Liberty::reorder, Liberty::group, Liberty::negate}) {
      if (liberty == Liberty::negate && !(rule_.negates && is_sum(token(family)))) break;
      Attempt attempt{parts, family, liberty};
      if (Maybe found = arrange(attempt, (1U << parts.size()) - 1, false)) return found;
    }
    return std::nullopt;
  }

  /// The `chosen` parts or, `flipped`, their inverses: what follows the first minus in a - (b - c). It is memoized.
  [[nodiscard]] Maybe arrange(Attempt& attempt, unsigned chosen, bool flipped) const {
    if (std::has_single_bit(chosen)) {
      const Maybe& part = attempt.parts[static_cast<std::size_t>(std::countr_zero(chosen))];
      if (!part || part->inverse == flipped) return part;
      if (attempt.liberty != Liberty::negate) return std::nullopt;
      return Written{part->value.numerator() == 0 ? part->code : negation_of(part->code), -part->value, false, 1};
    }
    const std::size_t key = 2 * std::size_t{chosen} + flipped;
    if (const std::optional<Maybe>& known = attempt.best[key]) return *known;
    // The whole list comes to a greater liberty only when it needs it.
    const int fewest = attempt.liberty != Liberty::reorder && chosen + 1 == 1U << attempt.parts.size() ? 1 : 0;
    Maybe best;
    for (unsigned left = (chosen - 1) & chosen; left != 0 && !(best && best->groups <= fewest);
         left = (left - 1) & chosen) {
      const unsigned right = chosen ^ left;
      const bool is_group = !std::has_single_bit(right);
      if ((in_order_ && left >> std::countr_zero(right) != 0) || (is_group && attempt.liberty == Liberty::reorder))
        continue;
      const Maybe first = arrange(attempt, left, flipped);
      for (const bool inverse : {false, true}) {
        const Maybe second = first ? arrange(attempt, right, flipped != inverse) : first;
        if (!first || !second) continue;
        const int groups = first->groups + second->groups + (is_group ? 1 : 0);
        if (best && best->groups <= groups) continue;
        if (Maybe made = step(in_family(attempt.family, inverse), first, second))
          best = {std::move(made->code), made->value, false, groups};
      }
    }
    return attempt.best[key].emplace(std::move(best));
  }

  ValueOf value_of_;
  MoveRule rule_;
  Operations signs_;
  bool in_order_;
};

}  // namespace twentyfour::detail
