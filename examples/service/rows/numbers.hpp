// Cards and targets as spreadsheets and Python save them, made into text that the library reads rightly.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fields.hpp"

namespace service {

/// How likely it is that 1.250 means 1250 in a file.
enum class Points : std::uint8_t {
  decimal,
  may_group_if_round,  // Nothing in the file says, but few write 1.25 with a last zero.
  may_group            // The file has decimal commas, or the semicolons that go with them.
};

/// Whether the text reads as two cards or more.
bool is_hand(std::string_view text);
/// Whether both can be read, and have other cards.
bool are_different_hands(std::string_view a, std::string_view b);
/// Looser than what can be read, so that a garbled target is an error and not the default.
bool is_numeral(std::string_view text);

// These throw `BadInput` at what is ambiguous.

/// A program that saves 10/3 writes 3.3333333333333335 or 3.333333333. Read exactly, that would fail each right answer.
void refuse_rounded(std::string_view number);
std::string number_text(const Value& value, Points points);
/// Where there are several fields or items, each holds one card, so `1 1/2` and `0,5` are one. Only the last
/// fields may be empty.
std::string hand_text(const Found& fields, Points points, const FrontEnd& front_end);
/// Takes the last number off a hand, and returns it: `2,5,7,17` becomes `2 5 7`, with the target 17.
std::string cut_target(std::string& hand, tf::Faces faces);

/// What to say about a hand such as 1158, or nothing.
std::string hint_at_spaces(const std::string& cards);

}  // namespace service
