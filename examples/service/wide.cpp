#include "wide.hpp"

#include <cstdint>
#include <limits>
#include <twentyfour/big_int.hpp>

#include "answers.hpp"

namespace service::wide {

/// Without expression templates, which cost more to compile than they save on numbers this short.
using Int = boost::multiprecision::number<tf::BigInt::backend_type, boost::multiprecision::et_off>;

Reply reply(const Request& request, const tf::Options& options) { return Answers<Int>(request, options).reply(); }

std::string exact_number(std::string_view typed) { return tf::to_string(tf::parse_number<Int>(typed)); }

template <class Whole>
std::optional<Whole> whole_number(std::string_view typed) {
  const tf::BasicRational<Int> number = tf::parse_number<Int>(typed);
  const Int& whole = number.numerator();
  const bool fits = whole >= std::numeric_limits<Whole>::min() && whole <= std::numeric_limits<Whole>::max();
  return number.is_integer() && fits ? std::optional(static_cast<Whole>(whole)) : std::nullopt;
}
template std::optional<std::int64_t> whole_number(std::string_view);
template std::optional<std::uint64_t> whole_number(std::string_view);

double rounded_number(std::string_view typed) { return static_cast<double>(tf::parse_number<Int>(typed)); }

std::vector<std::string> exact_cards(std::string_view typed, tf::Faces faces) {
  std::vector<std::string> cards;
  for (const auto& card : tf::parse_hand<Int>(typed, faces)) cards.push_back(tf::to_string(card));
  return cards;
}

}  // namespace service::wide
