// Under house rules a flat sum or product is not always legal as it stands. In whole steps, 3 5 4 in order make 2 only
// as 3 - (5 - 4), and 13! * 13! / 13! stays within the bound only if it divides early. This finds a way to write it.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <vector>

#include "../../hand.hpp"
#include "../core/canonical.hpp"
#include "move_rule.hpp"

namespace twentyfour::detail {

template <class ValueOf>
class LegalWriting {
 public:
  using Value = std::invoke_result_t<ValueOf, char>;

  /// `value_of(token)` gives a card, in lowest terms.
  LegalWriting(ValueOf value_of, const MoveRule& rule, bool in_order)
      : value_of_(value_of), rule_(rule), in_order_(in_order) {}

  /// The same for the same flat code, whichever search found it. Empty if a list too long to rearrange is not legal.
  Code operator()(CodeView flat) const {
    CodeView rest = flat;
    return take_value(rest) ? Code(flat) : write(flat).value_or(Written{}).code;
  }

 private:
  struct Written {
    Code code;
    Value value;
    bool inverse = false;  // As a part.
  };
  using Maybe = std::optional<Written>;

  /// Takes one operand off the end, if it is legal as it stands.
  std::optional<Value> take_value(CodeView& code) const {
    const char last = code.back();
    code.remove_suffix(1);
    if (is_card(last)) return value_of_(last);
    const std::optional<Value> right = take_value(code);
    const std::optional<Value> left = right && !is_unary(last) ? take_value(code) : right;
    return left && right ? rule_.result(operation_of(last), *left, *right) : std::nullopt;
  }

  [[nodiscard]] Maybe step(Operation operation, Maybe left, const Maybe& right) const {
    const std::optional<Value> value =
        left && right ? rule_.result(operation, left->value, right->value) : std::nullopt;
    if (!value) return std::nullopt;
    if (!is_unary(operation)) left->code += right->code;
    return Written{std::move(left->code += token(operation)), *value};
  }

  [[nodiscard]] Maybe write(CodeView code) const {
    if (code.size() == 1) return Written{Code(code), value_of_(code[0])};
    const Operation last = operation_of(code.back());
    const Operands operands = operands_of(code);
    const Maybe right = write(operands.right);
    Maybe plain = step(last, is_unary(last) ? right : write(operands.left), right);
    return plain || !is_arithmetic(last) ? plain : rearrange(code, last);
  }

  /// Tries other orders first, since they need no parentheses, and then other groupings.
  [[nodiscard]] Maybe rearrange(CodeView code, Operation family) const {
    std::vector<Maybe> parts;
    for (const Part& part : Parts(code, family)) {
      Maybe& written = *parts.insert(parts.begin(), write(part.code));
      if (written) written->inverse = part.inverse;
    }
    if (parts.size() > max_cards ||
        !std::all_of(parts.begin(), parts.end(), [](const Maybe& part) { return part.has_value(); }))
      return std::nullopt;
    for (const bool groups : {false, true}) {
      std::vector<bool> has_failed(std::size_t{2} << parts.size());
      if (Maybe found = arrange({parts, family, groups, has_failed}, (1U << parts.size()) - 1, false)) return found;
    }
    return std::nullopt;
  }

  struct Attempt {
    const std::vector<Maybe>& parts;
    Operation family;
    bool groups;
    std::vector<bool>& has_failed;
  };

  /// The `chosen` parts or, `flipped`, their inverses: what follows the first minus in a - (b - c).
  [[nodiscard]] Maybe arrange(const Attempt& attempt, unsigned chosen, bool flipped) const {
    if (std::has_single_bit(chosen)) {
      const Maybe& part = attempt.parts[static_cast<std::size_t>(std::countr_zero(chosen))];
      return part->inverse == flipped ? part : std::nullopt;
    }
    const std::size_t key = 2 * std::size_t{chosen} + flipped;
    if (attempt.has_failed[key]) return std::nullopt;
    for (unsigned left = (chosen - 1) & chosen; left != 0; left = (left - 1) & chosen) {
      const unsigned right = chosen ^ left;
      if ((in_order_ && left >> std::countr_zero(right) != 0) || !(attempt.groups || std::has_single_bit(right)))
        continue;
      const Maybe first = arrange(attempt, left, flipped);
      for (const bool inverse : {false, true}) {
        if (!first) break;
        if (Maybe made = step(in_family(attempt.family, inverse), first, arrange(attempt, right, flipped != inverse)))
          return made;
      }
    }
    attempt.has_failed[key] = true;
    return std::nullopt;
  }

  ValueOf value_of_;
  MoveRule rule_;
  bool in_order_;
};

}  // namespace twentyfour::detail
