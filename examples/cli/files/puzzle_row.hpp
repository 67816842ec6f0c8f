// What a row asks: its puzzle, the answers to grade, and what had to be assumed to get them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "columns.hpp"
#include "responses.hpp"

namespace cli {

class PuzzleRow {
 public:
  struct Wanted {
    bool target;
    bool answer;
    bool game;
  };

  /// Throws `BadInput` if the row lacks what is wanted.
  PuzzleRow(const Record& row, const Columns& columns, Points points, Wanted wanted);

  /// What to tell the user if the row has another hand or no target, or if what is graded may not be the response.
  [[nodiscard]] std::string hand_notice();
  [[nodiscard]] std::string target_notice();
  [[nodiscard]] std::string answer_notice();
  [[nodiscard]] bool has_doubtful_answer() const;

  std::string cards;
  std::optional<std::string> target;
  const tf::Game* game = nullptr;
  Responses responses;

 private:
  std::string choices(const char* option);

  Fields fields_;
  Found used_;
  const Field* other_hand_ = nullptr;
  bool is_chosen_ = false;  // An option names the answer.
};

}  // namespace cli
