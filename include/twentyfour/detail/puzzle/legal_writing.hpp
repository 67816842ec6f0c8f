// Under house rules a flat sum or product is not always legal as it stands. In whole steps, 3 5 4 in order make 2 only
// as 3 - (5 - 4), and 13! * 13! / 13! stays within the bound only if it divides early. This finds a way to write it.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "../form/canonical.hpp"
#include "house_rules.hpp"

namespace twentyfour::detail {

template <class Value>
class LegalWriting {
 public:
  LegalWriting(const Value* cards, const MoveRule& rule, bool in_order)
      : cards_(cards), rule_(rule), in_order_(in_order) {}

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
    if (is_card(last)) return cards_[place_of(last)];
    const std::optional<Value> right = take_value(code);
    const std::optional<Value> left = right && !is_unary(last) ? take_value(code) : right;
    return left && right ? rule_.play(operation_of(last), *left, *right) : std::nullopt;
  }

  [[nodiscard]] Maybe step(Operation operation, Maybe left, const Maybe& right) const {
    const std::optional<Value> value = left && right ? rule_.play(operation, left->value, right->value) : std::nullopt;
    if (!value) return std::nullopt;
    if (!is_unary(operation)) left->code += right->code;
    return Written{std::move(left->code += token(operation)), *value};
  }

  [[nodiscard]] Maybe write(CodeView code) const {
    if (code.size() == 1) return Written{Code(code), cards_[place_of(code[0])]};
    const Operation last = operation_of(code.back());
    const CodeView operand = right_operand(code);
    const Maybe right = write(operand);
    Maybe plain = step(last, is_unary(last) ? right : write(code.substr(0, code.size() - 1 - operand.size())), right);
    return plain || !is_arithmetic(last) ? plain : rearrange(code, last);
  }

  /// Tries other orders first, since they need no parentheses, and then other groupings.
  [[nodiscard]] Maybe rearrange(CodeView code, Operation family) const {
    std::vector<Maybe> parts;
    each_part(code, family, [&](const Part& part) {
      Maybe& written = *parts.insert(parts.begin(), write(part.code));
      if (written) written->inverse = part.inverse;
    });
    if (parts.size() > max_cards ||
        !std::all_of(parts.begin(), parts.end(), [](const Maybe& part) { return part.has_value(); }))
      return std::nullopt;
    for (const bool groups : {false, true}) {
      std::vector<bool> has_failed(std::size_t{2} << parts.size());
      if (Maybe found = arrange({parts, family, groups, has_failed}, (1U << parts.size()) - 1, false)) return found;
    }
    return std::nullopt;
  }

  struct List {
    const std::vector<Maybe>& parts;
    Operation family;
    bool groups;
    std::vector<bool>& has_failed;
  };

  /// The `chosen` parts or, `flipped`, their inverses: what follows the first minus in a - (b - c).
  [[nodiscard]] Maybe arrange(const List& list, unsigned chosen, bool flipped) const {
    if (std::has_single_bit(chosen)) {
      const Maybe& part = list.parts[static_cast<std::size_t>(std::countr_zero(chosen))];
      return part->inverse == flipped ? part : std::nullopt;
    }
    const std::size_t key = 2 * std::size_t{chosen} + flipped;
    if (list.has_failed[key]) return std::nullopt;
    for (unsigned left = (chosen - 1) & chosen; left != 0; left = (left - 1) & chosen) {
      const unsigned right = chosen ^ left;
      if ((in_order_ && left >> std::countr_zero(right) != 0) || !(list.groups || std::has_single_bit(right))) continue;
      const Maybe first = arrange(list, left, flipped);
      for (const bool inverse : {false, true}) {
        if (!first) break;
        if (Maybe made = step(in_family(list.family, inverse), first, arrange(list, right, flipped != inverse)))
          return made;
      }
    }
    list.has_failed[key] = true;
    return std::nullopt;
  }

  const Value* cards_;
  MoveRule rule_;
  bool in_order_;
};

}  // namespace twentyfour::detail
