#include "plain_line.hpp"

#include <algorithm>

#include "cells.hpp"

namespace cli {
namespace {

/// Without the `1.`, `1)` or `1:` of a numbered list.
std::string_view unnumbered(std::string_view text) {
  const std::size_t mark = text.find_first_not_of("0123456789");
  if (mark == 0 || mark == npos || text.find_first_of(".):", mark) != mark ||
      text.find_first_of(" \t", mark) != mark + 1)
    return text;
  const std::string_view rest = text.substr(mark + 2);
  // In `24: 24` the colon begins an answer, and in `1. 2. 3.` the points belong to the cards.
  const std::string_view cards = rest.substr(0, std::min(rest.find("->"), rest.find_first_of(":=")));
  return (text[mark] == ':' ? service::is_hand(cards) : !trimmed(cards).ends_with('.')) ? rest : text;
}

}  // namespace

std::size_t comment_start(std::string_view text) {
  const std::size_t mark = text.find('#');
  return mark != npos && service::begins_with_error(text.substr(mark)) ? npos : mark;
}

Record read_plain(std::string_view text) {
  text = unnumbered(trimmed(text.substr(0, text.find(" # "))));
  const std::size_t colon = text.find(':');
  const std::string_view puzzle = text.substr(0, std::min(colon, comment_start(text)));
  std::size_t arrow = npos;
  Record record{{"cards", {}}};
  for (const std::string_view sign : {"->", "=>", "→", "="}) {
    if (arrow != npos || (arrow = puzzle.find(sign)) == npos) continue;
    record.push_back({"target", {Value::text, std::string(trimmed(puzzle.substr(arrow + sign.size())))}});
  }
  record[0].value = {Value::text, std::string(trimmed(puzzle.substr(0, arrow)))};
  if (colon == puzzle.size()) record.push_back({"answer", {Value::text, std::string(trimmed(text.substr(colon + 1)))}});
  return record;
}

void refuse_unclear(const Record& plain, std::string_view text, std::size_t line_number) {
  const std::string& cards = plain[0].value.content;
  const std::string advice = "write a target as 3 3 8 8 -> 24";
  if (service::at(plain, "target").type == Value::null) {
    const std::string& answer = service::at(plain, "answer").content;
    if (service::is_plain_number(answer) && cards != answer)
      throw BadInput(answer + " after the colon may be the target: " + advice);
    // A list's numbers do not run ahead of its lines.
    const std::string before(trimmed(text.substr(0, text.find(':'))));
    if (unnumbered(trimmed(text)) != trimmed(text) && !before.empty() &&
        before.find_first_not_of("0123456789") == npos && (before.size() > 9 || std::stoul(before) > line_number))
      throw BadInput(before + " before the colon may be the target: " + advice);
  }
  // In `"3 3 8 8",24` the last cell may be a card, a target or a row number.
  for (const char delimiter : delimiters) {
    if (cards.find(delimiter) == npos) continue;
    const std::vector<std::string> cells = split(cards, delimiter);
    const auto holds_several = [](const std::string& cell) {
      // A spreadsheet may group thousands with a space that is not ASCII.
      if (std::any_of(cell.begin(), cell.end(), [](char c) { return (c & 0x80) != 0; }) && service::is_hand(cell))
        return true;
      return trimmed(cell).find_first_of(" ,", 1) != npos && cell.find("and ") == npos;
    };
    if (cells.size() > 1 && std::any_of(cells.begin(), cells.end(), holds_several) && !cards.starts_with("[ ")) {
      throw BadInput("the line has columns, but the file has no header: add one such as cards,target, or " + advice);
    }
  }
}

}  // namespace cli
