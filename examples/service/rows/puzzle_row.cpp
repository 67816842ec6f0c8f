#include "puzzle_row.hpp"

#include <algorithm>

#include "../service.hpp"

namespace service {
namespace {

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

RowReader::Fit RowReader::fit(const Record& row) const {
  try {
    Fields fields(row, front_end);
    const Found hand = columns.hand_fields(fields);
    if (!is_hand(hand_text(hand, Points::decimal, front_end))) return Fit::nothing;
    if (!wants_answer) return Fit::all;
    try {
      const Responses found = responses_in(fields, columns.chosen_answer(fields), hand);
      return found.field != nullptr && !found.is_own_key ? Fit::all : Fit::hand;
    } catch (const BadInput&) {
      return Fit::hand;
    }
  } catch (const BadInput&) {
    return Fit::nothing;
  }
}

PuzzleRow::PuzzleRow(const Record& row, const RowReader& reader, std::optional<Points> points)
    : fields(row, reader.front_end) {
  const Columns& columns = reader.columns;
  read_hand(columns, points.value_or(Points::decimal));
  read_target(reader, points.value_or(Points::decimal));
  if (reader.wants_game) game = game_in(fields, *used_[0], used_);
  if (game != nullptr || !reader.wants_game) rules = rules_in(fields, *used_[0], used_);
  if (!reader.wants_answer) return;

  const Field* chosen = columns.chosen_answer(fields);
  responses = responses_in(fields, chosen, used_);
  if (responses.field == nullptr) throw BadInput("no field holds the answer" + choices("answer-column"));
  if (points && is_printed_list(responses.field->value))
    throw BadInput("the answer in \"" + responses.field->name +
                   "\" is a list as Python prints it: save the file as JSON");
  used_.push_back(responses.field);
  is_chosen_ = chosen != nullptr;
}

void PuzzleRow::read_hand(const Columns& columns, Points points) {
  used_ = columns.hand_fields(fields);
  for (const std::string& path : columns.cards) {
    // In another task's row, the object that would hold the field may be null.
    const Field* holder = used_.empty() ? find_field(fields.top, path.substr(0, path.find('.'))) : nullptr;
    if (used_.empty() && (holder == nullptr || !is_missing(holder->value)) && fields.at(path).empty())
      throw NoColumn("no field holds the hand, since there is no \"" + path + '"' + choices("cards-column"));
  }
  if (used_.empty()) throw NoHand("no field holds the hand" + choices("cards-column"));
  const std::string& name = used_[0]->name;
  const bool may_be_a_question =
      columns.cards.empty() && is_among(name.substr(name.rfind('.') + 1), {"input", "puzzle"});
  try {
    cards = hand_text(used_, points, fields.front_end);
    if (may_be_a_question && !is_hand(cards)) exact_cards(cards);
  } catch (const BadInput& fault) {
    if (may_be_a_question) throw NoHand(fault.what());
    throw;
  }
  if (cards.empty() || cards == "[]") throw NoHand("the hand has no cards");
  columns.refuse_second_hand(fields, *used_[0], cards);
}

void PuzzleRow::read_target(const RowReader& reader, Points points) {
  if (reader.columns.target_last) target = cut_target(cards, reader.faces);
  const Field* field = reader.wants_target ? reader.columns.target_field(fields, *used_[0]) : nullptr;
  if (field == nullptr) return;
  used_.push_back(field);
  if (is_missing(field->value)) return;
  if (!target) {
    target = number_text(field->value, points);
  } else if (is_numeral(field->value.content) && exact_number(number_text(field->value, points)) != *target) {
    throw BadInput("the hand ends in " + *target + ", but the target in \"" + field->name + "\" is " +
                   field->value.content + ": " + spelled("target-last", fields.front_end.spelling) +
                   " is only for hands that end in their target");
  }
}

std::string PuzzleRow::choices(const char* option) {
  const std::string unused = fields.unused_names(used_);
  if (unused.empty()) return "";
  return ". " + spelled(option, fields.front_end.spelling) + " chooses one of the unused fields: " + unused;
}

/// A dataset's key may be called "answer", "gt_answer" or "ideal_response", and the response anything at all.
bool PuzzleRow::has_doubtful_answer() const {
  if (responses.field == nullptr || responses.is_own_key) return responses.is_own_key;
  const Field& graded = *responses.field;
  if (is_printed_list(graded.value)) return true;
  if (is_chosen_ || responses.is_list) return false;
  const bool is_whole = is_among(graded.name, {"response", "completion", "prediction", "output", "messages"});
  return std::any_of(fields.top.begin(), fields.top.end(), [&](const Field& field) {
    if (std::find(used_.begin(), used_.end(), &field) != used_.end()) return false;
    if (is_whole ? !same_name(field.name, "answer")
                 : is_among(field.name, {"simplest", "prompt", "question", "trace", "demonstration"}))
      return false;
    return field.value.content != responses.all[0].text && has_arithmetic(field.value.content);
  });
}

std::string PuzzleRow::answer_notice() {
  const std::string name = '"' + responses.field->name + '"';
  if (is_printed_list(responses.field->value))
    return "has text in " + name + " that looks like a list as Python prints it, and is graded as one response";
  return (responses.is_own_key ? "has no response, so the answer key in " + name + " is graded"
                               : "is graded by " + name + ", though another field holds arithmetic too") +
         choices("answer-column");
}

}  // namespace service
