// Which fields of a row hold the hand, the target and the answer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fields.hpp"
#include "numbers.hpp"

namespace cli {

/// Where one of these is empty, the names in common use are looked for.
struct Columns {
  std::vector<std::string> cards;
  std::string target;
  std::string answer;

  /// The one field that holds the hand, or one for each card. None if there is no hand.
  [[nodiscard]] Found hand_fields(Fields& row) const;
  /// Null if there is none. Throws `BadInput` if there are two that differ.
  [[nodiscard]] const Field* target_field(Fields& row) const;
  /// Null unless an option names it.
  [[nodiscard]] const Field* chosen_answer(Fields& row) const;
  /// Of `cards`, `target` and `answer`, those that no option replaces with another field.
  [[nodiscard]] std::vector<std::string> usual_names() const;
};

std::string hand_text(const Found& fields, Points points);

/// `"id", "meta.goal"`: the fields of a row that are not among `used`.
std::string unused_names(Fields& row, const Found& used = {});

}  // namespace cli
