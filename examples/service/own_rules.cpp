#include "own_rules.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "options.hpp"

namespace service {
namespace {

constexpr std::string_view spaces = " \t\r\n\xC2\xA0";  // With the two bytes of a no-break space.

/// Cuts it off the text. Empty at the end.
std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(spaces));
  text.remove_prefix(word.size());
  return word;
}

/// The option in `join` or `ops=+-`. Null unless it is a rule, and has a value just if it takes one.
const Option* rule_in(std::string_view word) {
  const std::size_t equals = word.find('=');
  for (const Option& option : options()) {
    if (tf::same_name(word.substr(0, equals), option.name))
      return option.is_rule() && option.type.empty() == (equals == word.npos) ? &option : nullptr;
  }
  return nullptr;
}

}  // namespace

std::string rules_text(const Request& request) {
  const tf::Rules own = request.rules();
  const tf::Rules& usual = request.game().rules;
  if (own == usual) return "";
  std::string all;
  const auto add = [&](bool differs, std::string_view name, const std::string& value = "") {
    if (differs) ((all += all.empty() ? "" : " ") += name) += value;
  };
  // By their letters, since ! beside !! would be ambiguous.
  const tf::Operations& allowed = own.operations;
  std::string signs;
  for (const auto& [is_allowed, letter] : {std::pair(allowed.add, '+'),
                                           {allowed.subtract, '-'},
                                           {allowed.multiply, '*'},
                                           {allowed.divide, '/'},
                                           {allowed.power, '^'},
                                           {allowed.root, 'r'},
                                           {allowed.factorial, '!'},
                                           {allowed.double_factorial, 'd'}}) {
    if (is_allowed) signs += letter;
  }
  std::string required;
  for (const auto& [top, bottom] : own.require)
    (required += required.empty() ? "" : ",") += tf::to_string(tf::Rational(top, bottom));

  add(own.steps != usual.steps, "steps=", tf::to_string(own.steps));
  add(allowed != usual.operations, "ops=", signs);
  add(own.any_cards != usual.any_cards, "any-cards");
  add(own.join, "join");
  add(own.in_order, "in-order");
  add(own.decimals, "decimals");
  add(own.repeating, "repeating");
  add(own.unary_minus, "unary-minus");
  add(own.max_parens != usual.max_parens, "max-parens=", std::to_string(own.max_parens));
  add(own.faces != usual.faces, "faces=", tf::to_string(own.faces));
  add(!required.empty(), "require=", required);
  add(own.min_cards != usual.min_cards, "min-cards=", std::to_string(own.min_cards));
  add(own.max_cards != usual.max_cards, "max-cards=", std::to_string(own.max_cards));
  return all;
}

/// "join the numbers" is prose, but "join any-card" has a slip in it.
bool is_rules_text(std::string_view text) {
  const std::string_view first = take_word(text);
  const auto is_spelled_as_ours = [](std::string_view word) { return word.find_first_of("=-") != word.npos; };
  if (rule_in(first) == nullptr) return false;
  for (std::string_view word; !is_spelled_as_ours(first) && !(word = take_word(text)).empty();) {
    if (rule_in(word) == nullptr && !is_spelled_as_ours(word)) return false;
  }
  return true;
}

void obey(Settings& settings, std::string_view rules) {
  for (std::string_view word; !(word = take_word(rules)).empty();) {
    try {
      const Option* option = rule_in(word);
      if (option == nullptr) throw BadInput("it is not one such as ops=+-* or any-cards");
      std::string value(option->type.empty() ? "true" : word.substr(word.find('=') + 1));
      std::replace(value.begin(), value.end(), ',', ' ');  // 3,100 is two cards here.
      if (!option->is_chosen_in(settings)) option->set(settings, value);
    } catch (const BadInput& fault) {
      throw BadInput("the rule \"" + std::string(word.substr(0, 40)) + "\" cannot be read: " + fault.what());
    }
  }
}

}  // namespace service
