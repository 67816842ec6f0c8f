// For libFuzzer. The first byte and the size pick the rules, the rest of the first line is a hand, and what follows is
// an answer.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <twentyfour/twentyfour.hpp>

namespace tf = twentyfour;

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void judge(std::string_view answer, const tf::Hand& hand, const tf::CheckOptions& options) {
  const tf::Judgement judged = tf::check(answer, hand, 24, options);
  require(!judged.message.empty() && judged.position <= answer.size() &&
          judged.length <= answer.size() - judged.position);
  if (!judged.expression) return;
  require(judged.verdict == tf::Verdict::correct && judged.expression->value() == 24);
  require(options.rules.any_cards || judged.expression->cards().size() == hand.size());
  tf::Rules any_steps = options.rules;
  any_steps.steps = tf::Steps::any;
  const auto again = tf::check(tf::to_string(*judged.expression), hand, 24, {any_steps}).expression;
  require(again &&
          (any_steps.has_house_rules() ? tf::same_solution(*again, *judged.expression) : again == judged.expression));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const bool has_more_operations = (data[0] & 64) != 0;
  const bool joins_in_order = (data[0] & 128) != 0;
  const tf::Operations operations{
      .power = has_more_operations, .root = has_more_operations, .factorial = has_more_operations};
  const tf::CheckOptions options{{.any_cards = (data[0] & 4) != 0,
                                  .steps = static_cast<tf::Steps>(data[0] & 3),
                                  .operations = operations,
                                  .join = joins_in_order,
                                  .in_order = joins_in_order && size % 2 == 0,
                                  .repeating = size % 5 == 0,
                                  .max_parens = size % 3 == 0 && (data[0] & (64 | 8)) == 0 ? 1 : SIZE_MAX},
                                 (data[0] & 8) != 0,
                                 {.memory = 1 << 16},
                                 std::array{"", "", "answer", "boxed"}[data[0] >> 4 & 3]};
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  const std::size_t line_end = text.find('\n');
  try {
    try {
      judge(text.substr(line_end + 1), tf::parse_hand(text.substr(0, line_end)), options);
    } catch (const tf::InvalidPuzzle&) {
      judge(text, {3, 3, 8, 8}, options);
    }
  } catch (const tf::GaveUp&) {
    // A claim of "no solution" for a large hand.
  }
  return 0;
}
