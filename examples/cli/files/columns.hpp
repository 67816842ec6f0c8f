// Which fields of a row hold the hand, the target and the answer.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format.hpp"

namespace cli {

/// Where one of these is empty, the names in common use are looked for.
struct Columns {
  std::vector<std::string> cards;
  std::string target;
  std::string answer;
  /// Spreadsheets that separate cells with semicolons write a thousand as 1.000.
  bool points_may_group = false;

  /// The one field that holds the hand, or one for each card. None if there is no hand.
  [[nodiscard]] std::vector<const Field*> hand_fields(const Record& row) const;
  /// Of `cards`, `target` and `answer`, those that no option replaces with another field.
  [[nodiscard]] std::vector<std::string> usual_names() const;

  // These throw `BadInput` if the row lacks what it needs.
  [[nodiscard]] std::string hand_text(const Record& row) const;
  [[nodiscard]] std::optional<std::string> target_text(const Record& row) const;
  [[nodiscard]] std::string answer_text(const Record& row) const;
};

/// Whether the text reads as two cards or more.
bool is_hand(std::string_view text);

/// Lower case, without spaces or punctuation: `Card 1` and `card_1` are one name.
std::string folded(std::string_view name);

/// `folded(typed) == name`, without making a string.
bool is_named(std::string_view typed, std::string_view name);

/// The first field whose folded name is `name`.
const Field* find_field(const Record& row, std::string_view name);

}  // namespace cli
