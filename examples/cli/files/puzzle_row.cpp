#include "puzzle_row.hpp"

#include <algorithm>

namespace cli {
namespace {

/// A field called "game" may also just number the rows, so only a word has to be a game's name.
const tf::Game* game_in(const Field* field) {
  if (field == nullptr || is_missing(field->value)) return nullptr;
  const std::string& name = field->value.content;
  if (folded(name).size() < 2 || name.find_first_of("0123456789") != npos) return nullptr;
  try {
    return &tf::parse_game(name);
  } catch (const BadInput&) {
    throw BadInput("there is no game \"" + name + "\": choose the rules with --game");
  }
}

/// Whether a sign stands between two digits.
bool has_arithmetic(std::string_view text) {
  bool after_digit = false;
  bool after_sign = false;
  for (const char c : text) {
    if (c == ' ' || c == '(' || c == ')') continue;
    const bool is_digit = c >= '0' && c <= '9';
    if (is_digit && after_sign) return true;
    after_sign =
        (after_digit || after_sign) && (c == '+' || c == '*' || c == '-' || c == '/' || c == '\\' || (c & 0x80) != 0);
    after_digit = is_digit;
  }
  return false;
}

}  // namespace

PuzzleRow::PuzzleRow(const Record& row, const Columns& columns, Points points, Wanted wanted)
    : fields_(row), used_(columns.hand_fields(fields_)) {
  if (used_.empty()) throw BadInput("no field holds the hand" + choices("--cards-column"));
  cards = hand_text(used_, points);
  if (const Field* field = wanted.target ? columns.target_field(fields_, *used_[0]) : nullptr) {
    used_.push_back(field);
    if (!is_missing(field->value)) target = cleaned(field->value.content, points);
  }
  const Field* game_field = wanted.game ? find_field(row, "game") : nullptr;
  game = game_in(game_field);
  if (game != nullptr) used_.push_back(game_field);
  if (!wanted.answer) return;
  const Field* chosen = columns.chosen_answer(fields_);
  responses = responses_in(row, chosen);
  if (responses.field == nullptr) throw BadInput("no field holds the answer" + choices("--answer-column"));
  used_.push_back(responses.field);
  is_chosen_ = chosen != nullptr;
}

std::string PuzzleRow::choices(const char* option) {
  const std::string unused = unused_names(fields_, used_);
  return unused.empty() ? "" : std::string(". ") + option + " chooses one of the unused fields: " + unused;
}

std::string PuzzleRow::target_notice() {
  const std::string others = choices("--target-column");
  return "has no target, so 24 is assumed" + (others.empty() ? ". --target sets it" : others);
}

/// Datasets call their key "answer" too, and the response may be under any name.
bool PuzzleRow::has_doubtful_answer() const {
  if (responses.field == nullptr || responses.is_own_key) return responses.is_own_key;
  if (is_chosen_ || !(same_name(responses.field->name, "answer") || same_name(responses.field->name, "expression")))
    return false;
  return std::any_of(fields_.top.begin(), fields_.top.end(), [&](const Field& field) {
    return std::find(used_.begin(), used_.end(), &field) == used_.end() &&
           field.value.content != responses.field->value.content && has_arithmetic(field.value.content);
  });
}

std::string PuzzleRow::answer_notice() {
  const std::string name = '"' + responses.field->name + '"';
  return (responses.is_own_key ? "has no response, so the answer key in " + name + " is graded"
                               : "is graded by " + name + ", though another field holds arithmetic too") +
         choices("--answer-column");
}

}  // namespace cli
