// Mathematics for a front end that raises an exponent, and draws a root sign over all that it reaches. A drawing is the
// library's Unicode text, cut up along the expression's tree. It is a text, a list of drawings, or one of two objects:
//
//     (1 + 2) ^ 3    {"power": ["(", "1 + 2", ") ^ ", "3", ""]}
//     sqrt(4 * 9)    {"root": ["sqrt(", "4 * 9", ")"]}
//
// In each, signs and brackets alternate with the operands. The texts together are always the printed expression.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "request.hpp"

namespace service {

inline Value values(std::vector<Value> items) {
  return list(shared(std::move(items)), [](const Value& item) { return item; });
}

namespace drawn {
inline constexpr std::string_view root_sign = "\xE2\x88\x9A";
inline constexpr std::string_view power_sign = " ^ ";
}  // namespace drawn

template <class Int>
Value drawing(const tf::BasicExpression<Int>& expression, tf::Parentheses parentheses = tf::Parentheses::minimal) {
  const tf::Style style{tf::Notation::unicode, parentheses};
  std::string all = tf::to_string(expression, style);
  if (all.find(drawn::power_sign) == all.npos && all.find(drawn::root_sign) == all.npos) return text(std::move(all));
  std::vector<Value> pieces;
  std::size_t done = 0;
  for (const auto& part : expression.parts()) {
    const std::string own = tf::to_string(part.expression, style);
    const std::size_t at = all.find(own, done);
    pieces.push_back(text(all.substr(done, at - done)));
    pieces.push_back(drawing(part.expression, parentheses));
    done = at + own.size();
  }
  pieces.push_back(text(all.substr(done)));
  const tf::Kind kind = expression.kind();
  if (kind != tf::Kind::power && kind != tf::Kind::root) return values(std::move(pieces));
  return object({{tf::to_string(kind), values(std::move(pieces))}});
}

/// A line of working, such as `2 ^ 3 = 8`. Its operands are numbers, so it has just the one sign.
inline Value step_drawing(const std::string& line, tf::Operation operation) {
  const bool is_root = operation == tf::Operation::root;
  if (!is_root && operation != tf::Operation::power) return text(line);
  const std::string sign(is_root ? drawn::root_sign : drawn::power_sign);
  const std::size_t at = line.find(sign);
  const std::size_t equals = line.rfind(" = ");
  std::vector<std::string> pieces{sign, line.substr(at + sign.size(), equals - at - sign.size()), ""};
  if (!is_root) pieces.insert(pieces.begin(), {"", line.substr(0, at)});
  return values({object({{tf::to_string(operation), texts(std::move(pieces))}}), text(line.substr(equals))});
}

template <class Int>
Value step_drawings(const tf::BasicExpression<Int>& expression) {
  const std::vector<std::string> lines = tf::explain(expression, tf::Notation::unicode);
  std::vector<Value> all;
  for (const auto& step : tf::steps(expression)) all.push_back(step_drawing(lines[all.size()], step.operation));
  return values(std::move(all));
}

}  // namespace service
