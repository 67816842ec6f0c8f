// Under house rules a solution is written as the rules demand, not in canonical order, and 12 may be one card or two.
// This names what it is, however it is written: a numeral by its value, and a sum or product by its sorted parts.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "../core/parts.hpp"
#include "../core/work_out.hpp"
#include "../support/short_sort.hpp"

namespace twentyfour::detail {

template <class ValueOf>
class SolutionName {
 public:
  /// `value_of(token)` gives a card, in lowest terms. With `moves_signs`, -2 * 3 and -(2 * 3) have one name.
  SolutionName(ValueOf value_of, bool moves_signs) : value_of_(value_of), moves_signs_(moves_signs) {}

  std::string operator()(CodeView code) const { return spelled(name_of(code)); }

 private:
  /// The sign is 1 unless signs move. Then it is what has moved out in front, and 0 for what comes to 0.
  struct Name {
    std::string text;
    int sign = 1;
  };

  static std::string spelled(const Name& name) { return "-0+"[name.sign + 1] + name.text; }

  [[nodiscard]] Name name_of(CodeView code) const {
    Name name = is_numeral(code.back())                    ? of_numeral(code)
                : is_arithmetic(operation_of(code.back())) ? of_list(code)
                                                           : of_other_step(code);
    if (moves_signs_ && value_of_code(code, value_of_).numerator() == 0) name.sign = 0;
    return name;
  }

  [[nodiscard]] Name of_numeral(CodeView code) const {
    const auto value = value_of_numeral(code, value_of_);
    // The card (-2) and a negated 2 may be printed alike.
    Name name{{}, moves_signs_ && value.numerator() < 0 ? -1 : 1};
    append_digits(name.text, name.sign < 0 ? magnitude(value.numerator()) : value.numerator());
    append_digits(name.text += '/', value.denominator());
    name.text += ' ';
    return name;
  }

  [[nodiscard]] Name of_other_step(CodeView code) const {
    const auto [left, right] = operands_of(code);
    Name last = name_of(right);
    if (code.back() == token(Operation::negate)) return {std::move(last.text), -last.sign};
    return {'(' + (is_unary(code.back()) ? "" : spelled(name_of(left))) + spelled(last) + code.back() + ')'};
  }

  /// A term has its own sign, and a factor has -1 if it divides. `sign` collects those that factors give up.
  void add_parts(const Part& whole, Operation family, std::vector<Name>& parts, int& sign) const {
    const bool is_adding = is_sum(token(family));
    if (whole.code.back() == token(Operation::negate)) {
      if (!is_adding) sign = -sign;
      return add_parts({operands_of(whole.code).right, whole.inverse != is_adding}, family, parts, sign);
    }
    if (same_family(whole.code.back(), family)) {
      return each_part(whole.code, family, [&](const Part& part) {
        add_parts({part.code, part.inverse != whole.inverse}, family, parts, sign);
      });
    }
    Name& part = parts.emplace_back(name_of(whole.code));
    if (!is_adding) sign *= std::exchange(part.sign, 1);
    if (whole.inverse) part.sign = -part.sign;
  }

  [[nodiscard]] Name of_list(CodeView code) const {
    const Operation family = in_family(operation_of(code.back()), false);
    std::vector<Name> parts;
    int sign = 1;
    add_parts({code, false}, family, parts, sign);
    const auto listed = [&](int turned) {
      std::vector<std::string> texts;
      texts.reserve(parts.size());
      for (const Name& part : parts) texts.push_back(spelled({part.text, part.sign * turned}));
      short_sort(texts, std::less());
      std::string text = "(";
      for (const std::string& each : texts) text += each;
      return text + token(family) + ')';
    };
    std::string text = listed(1);
    if (!moves_signs_ || family != Operation::add) return {std::move(text), sign};
    // Of the two ways round to write a sum, the one that sorts first is taken.
    std::string turned = listed(-1);
    return turned < text ? Name{std::move(turned), -1} : Name{std::move(text), 1};
  }

  ValueOf value_of_;
  bool moves_signs_;
};

}  // namespace twentyfour::detail
