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

bool is_among(const Field& field, std::initializer_list<std::string_view> names) {
  return std::any_of(names.begin(), names.end(), [&](std::string_view name) { return same_name(field.name, name); });
}

/// Whether it has a tag or a box, or a sign or a command of LaTeX between two digits.
bool has_arithmetic(std::string_view text) {
  if (text.find("</answer>") != npos || text.find("\\boxed") != npos) return true;
  bool after_digit = false;
  bool after_sign = false;
  bool in_command = false;
  for (const char c : text) {
    in_command = c == '\\' || (in_command && c >= 'a' && c <= 'z');
    if (c == ' ' || c == '(' || c == ')' || c == '{' || c == '}') continue;
    const bool is_digit = c >= '0' && c <= '9';
    if (is_digit && after_sign) return true;
    after_sign =
        (after_digit || after_sign) && (in_command || std::string_view("+-*/x").find(c) != npos || (c & 0x80) != 0);
    after_digit = is_digit;
  }
  return false;
}

}  // namespace

PuzzleRow::PuzzleRow(const Record& row, const Columns& columns, Points points, Wanted wanted)
    : fields_(row), used_(columns.hand_fields(fields_)) {
  if (used_.empty()) throw BadInput("no field holds the hand" + choices("--cards-column"));
  cards = hand_text(used_, points);
  for (const Field& field : row) {
    if (columns.cards.empty() && &field != used_[0] &&
        is_among(field, {"cards", "nums", "numbers", "hand", "puzzle"}) &&
        are_different_hands(cards, field.value.content))
      other_hand_ = &field;
  }
  if (const Field* field = wanted.target ? columns.target_field(fields_) : nullptr) {
    used_.push_back(field);
    if (!is_missing(field->value)) target = cleaned(field->value.content, points);
  }
  const Field* game_field = wanted.game ? find_field(row, "game") : nullptr;
  game = game_in(game_field);
  if (game != nullptr) used_.push_back(game_field);
  if (!wanted.answer) return;
  const Field* chosen = columns.chosen_answer(fields_);
  responses = responses_in(row, chosen, used_);
  if (responses.field == nullptr) throw BadInput("no field holds the answer" + choices("--answer-column"));
  used_.push_back(responses.field);
  is_chosen_ = chosen != nullptr;
}

std::string PuzzleRow::choices(const char* option) {
  const std::string unused = unused_names(fields_, used_);
  return unused.empty() ? "" : std::string(". ") + option + " chooses one of the unused fields: " + unused;
}

std::string PuzzleRow::hand_notice() {
  if (other_hand_ == nullptr) return "";
  return "takes its hand from \"" + used_[0]->name + "\", though \"" + other_hand_->name + "\" holds another" +
         choices("--cards-column");
}

std::string PuzzleRow::target_notice() {
  const std::string others = choices("--target-column");
  return "has no target, so 24 is assumed" + (others.empty() ? ". --target sets it" : others);
}

/// A dataset's key may be called "answer", "gt_answer" or "ideal_response", and the response anything at all.
bool PuzzleRow::has_doubtful_answer() const {
  if (responses.field == nullptr || responses.is_own_key) return responses.is_own_key;
  if (is_chosen_ || responses.is_list ||
      is_among(*responses.field, {"response", "completion", "prediction", "output", "messages"}))
    return false;
  return std::any_of(fields_.top.begin(), fields_.top.end(), [&](const Field& field) {
    return std::find(used_.begin(), used_.end(), &field) == used_.end() &&
           field.value.content != responses.field->value.content && has_arithmetic(field.value.content) &&
           !is_among(field, {"simplest", "prompt", "question"});
  });
}

std::string PuzzleRow::answer_notice() {
  const std::string name = '"' + responses.field->name + '"';
  return (responses.is_own_key ? "has no response, so the answer key in " + name + " is graded"
                               : "is graded by " + name + ", though another field holds arithmetic too") +
         choices("--answer-column");
}

}  // namespace cli
