// The one reader of rows, for the command line and for Python. A row such as
//
//     {"doc": {"nums": [4, 6], "goal": 24}, "completion": [{"role": "assistant", "content": "4 * 6"}]}
//
// becomes its puzzle, the answers to grade, and what had to be assumed to get them. docs/files.md has the rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "columns.hpp"
#include "responses.hpp"

namespace service {

/// What is the same for every row of a run.
struct RowReader {
  FrontEnd front_end;
  Columns columns = {};
  bool wants_target = false;
  bool wants_game = false;
  bool wants_answer = false;
  tf::Faces faces = tf::Faces::ranked;

  enum class Fit : std::uint8_t { nothing, hand, all };
  /// How much of what is wanted a record has, for finding the rows in a document.
  [[nodiscard]] Fit fit(const Record& row) const;
};

/// The row is about something else, as in a dataset that mixes tasks.
struct NoHand : BadInput {
  using BadInput::BadInput;
};

/// It lacks the field that an option names for the hand. If every row does, the name is wrong.
struct NoColumn : NoHand {
  using NoHand::NoHand;
};

class PuzzleRow {
 public:
  /// Throws `BadInput` if the row lacks what is wanted, or is ambiguous. A row of a table comes with its `points`.
  PuzzleRow(const Record& row, const RowReader& reader, std::optional<Points> points = std::nullopt);

  /// Whether what is graded may not be the response, and what to say about that.
  [[nodiscard]] bool has_doubtful_answer() const;
  [[nodiscard]] std::string answer_notice();
  /// `. --target-column chooses one of the unused fields: "total"`, or nothing if there are none.
  [[nodiscard]] std::string choices(const char* option);

  Fields fields;
  std::string cards;
  std::optional<std::string> target;
  const tf::Game* game = nullptr;
  std::string rules;  // For `obey`.
  Responses responses;

 private:
  void read_hand(const Columns& columns, Points points);
  void read_target(const RowReader& reader, Points points);

  Found used_;
  bool is_chosen_ = false;  // An option names the answer.
};

}  // namespace service
