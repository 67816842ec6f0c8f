// Which fields of a row hold the hand, the target, the game and its rules.
#pragma once

#include <string>
#include <vector>

#include "fields.hpp"
#include "numbers.hpp"

namespace service {

/// Where one of these is empty, the names in common use are looked for. What is ambiguous throws `BadInput`.
struct Columns {
  std::vector<std::string> cards;
  std::string target;
  std::string answer;
  bool target_last = false;  // The last number of the hand is its target.

  /// The one field that holds the hand, or one for each card. Blank ones only if there is no other, and else none.
  [[nodiscard]] Found hand_fields(Fields& row) const;
  /// Throws if another field holds a different hand.
  void refuse_second_hand(Fields& row, const Field& hand, const std::string& its_cards) const;
  /// Null if there is none.
  [[nodiscard]] const Field* target_field(Fields& row, const Field& hand) const;
  /// Null unless an option names it.
  [[nodiscard]] const Field* chosen_answer(Fields& row) const;
  /// Of `cards`, `target` and `answer`, those that no option replaces with another field.
  [[nodiscard]] std::vector<std::string> usual_names() const;
};

/// The field that an option names.
const Field& named_by_option(Fields& row, const std::string& path, const char* option);

/// Null unless the row names a game that we know.
const tf::Game* game_in(Fields& row, const Field& hand, Found& used);

/// Empty unless the row is as `generate` writes it. Other people's files use the word "rules" too.
std::string rules_in(Fields& row, const Field& hand, Found& used);

}  // namespace service
