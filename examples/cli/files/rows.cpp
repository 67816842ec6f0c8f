#include "rows.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "../system/console.hpp"
#include "cells.hpp"
#include "json.hpp"

namespace cli {
namespace {

constexpr std::size_t most_lines_above_header = 50;
constexpr std::size_t most_columns = 1000;
constexpr std::string_view delimiters = ",;\t|";
constexpr std::size_t npos = std::string_view::npos;

std::string_view trimmed(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t") + 1);
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

bool is_empty_row(const Line& line) {
  return line.text.find_first_not_of(" \t,;|\"") == npos || line.text.starts_with("```");
}
bool is_comment(const Line& line) { return trimmed(line.text).starts_with('#'); }
bool is_json_object(std::string_view text) { return text.starts_with('{') && trimmed(text.substr(1)).starts_with('"'); }

std::vector<std::string> split(const Line& line, char delimiter) {
  Cells cells(delimiter, false);
  cells.feed(line.text);
  while (!cells.values.empty() && cells.values.back().empty()) cells.values.pop_back();
  return std::move(cells.values);
}

/// Without the `1.`, `1)` or `1:` of a numbered list.
std::string_view unnumbered(std::string_view text) {
  const std::size_t mark = text.find_first_not_of("0123456789");
  if (mark == 0 || mark == npos || text.find_first_of(".):", mark) != mark ||
      text.find_first_of(" \t", mark) != mark + 1)
    return text;
  const std::string_view rest = text.substr(mark + 2);
  // In `24: 24` the colon begins an answer, and in `1. 2. 3.` the points belong to the cards.
  const std::string_view cards = rest.substr(0, std::min(rest.find("->"), rest.find_first_of(":=")));
  return (text[mark] == ':' ? is_hand(cards) : !trimmed(cards).ends_with('.')) ? rest : text;
}

/// `CARDS [-> TARGET] [: ANSWER] [# comment]`
Record read_plain(std::string_view text) {
  text = unnumbered(trimmed(text.substr(0, text.find(" # "))));
  const std::size_t colon = text.find(':');
  const std::string_view puzzle = text.substr(0, std::min(colon, text.find('#')));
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

bool is_hand(const Line& line) { return cli::is_hand(read_plain(line.text)[0].value.content); }

/// In `"3 3 8 8",24` the last cell may be a card, a target or a row number.
void refuse_table_without_header(const std::string& cards) {
  for (const char delimiter : delimiters) {
    if (cards.find(delimiter) == npos) continue;
    const std::vector<std::string> cells = split({0, cards}, delimiter);
    const auto holds_several = [](const std::string& cell) {
      return trimmed(cell).find_first_of(" ,", 1) != npos && cell.find("and ") == npos;
    };
    if (cells.size() > 1 && std::any_of(cells.begin(), cells.end(), holds_several) && !cards.starts_with("[ ")) {
      throw BadInput(
          "the line has columns, but the file has no header: add one such as cards,target, or write 3 3 8 8 -> 24");
    }
  }
}

}  // namespace

Rows::Rows(Lines& lines, Columns columns) : lines_(lines), columns_(std::move(columns)) {
  std::size_t body = 0;
  std::size_t hands = 0;
  // A title such as "Puzzles" can pass for a header, and a date for a hand, so neither ends the search by itself.
  for (std::size_t at = 0; at < most_lines_above_header && (hands == 0 || (hands == 1 && lines.is_ready(at))); ++at) {
    const Line* line = lines.peek(at);
    if (line == nullptr) break;
    const std::string_view text = trimmed(line->text);
    if (format_ == Format::text && hands == 0 && (text == "[" || text == "{" || text.starts_with("[{"))) {
      throw BadInput("the input is one JSON value, not one object a line: convert a list with jq -c '.[]'");
    }
    if (format_ == Format::text && is_json_object(text)) {
      format_ = Format::json;
      try {
        for (const Field& field : parse_json(text)) names_.push_back(field.name);
      } catch (const BadInput&) {
        // It is reported in its turn, as a row.
      }
      names_.resize(std::min(names_.size(), most_columns));
      break;
    }
    if (take_as_header(*line, hands == 0 && names_.size() < 2 ? 1 : 2)) {
      body = at + 1;
    } else if (names_.size() > 1 && !is_empty_row(*line)) {
      break;
    }
    hands += is_hand(*line) ? 1 : 0;
  }
  for (; body > 0; --body) lines.next();
  if (format_ != Format::text) return;
  names_.clear();
  refuse_unknown_header();
  skip_title();
}

bool Rows::take_as_header(const Line& line, std::size_t least_cells) {
  std::size_t most_cells = 0;
  for (const char delimiter : delimiters) {
    const std::vector<std::string> cells = split(line, delimiter);
    if (cells.size() <= most_cells || cells.size() < least_cells || cells.size() > most_columns) continue;
    Record header;
    for (const std::string& cell : cells) header.push_back({cell, {}});
    const std::vector<const Field*> hand = columns_.hand_fields(header);
    if (hand.empty()) continue;
    if (line.fault != nullptr) throw BadInput("line " + std::to_string(line.number) + ": " + line.fault);
    names_ = cells;
    header_ = line.text;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!cells[i].empty()) continue;
      // A heading merged over a column for each card leaves the rest of them blank.
      const bool continues_hand = i > 0 && names_[i - 1] == hand[0]->name && hand.size() == 1;
      names_[i] = continues_hand ? names_[i - 1] : "column_" + std::to_string(i + 1);
    }
    format_ = Format::csv;
    delimiter_ = delimiter;
    columns_.points_may_group = delimiter == ';';
    most_cells = cells.size();
  }
  return most_cells > 0;
}

/// Read as plain lines, such a table would have its row numbers and targets taken for cards.
void Rows::refuse_unknown_header() {
  if (!columns_.cards.empty())
    throw BadInput("no header has the column \"" + columns_.cards[0] + "\" that --cards-column names");
  for (std::size_t at = 0; at < most_lines_above_header; ++at) {
    const Line* line = lines_.peek(at);
    if (line == nullptr || is_hand(*line)) return;
    if (is_comment(*line) || line->fault != nullptr) continue;
    for (const char delimiter : delimiters) {
      const std::vector<std::string> cells = split(*line, delimiter);
      const auto is_heading = [](const std::string& cell) { return cell.find_first_of("0123456789") != 0; };
      if (cells.size() < 2 || !std::all_of(cells.begin(), cells.end(), is_heading) || lines_.peek(at + 1) == nullptr)
        continue;
      if (lines_.peek(at + 1)->text.find(delimiter) == npos) continue;
      throw BadInput(
          "line " + std::to_string(line->number) +
          " looks like a header, but no column holds the hand: call it \"cards\", or name it with --cards-column");
    }
  }
}

/// Only what is set off by a colon or an empty line is a title. Anything else may be a mistyped hand.
void Rows::skip_title() {
  const Line* first = lines_.peek(0);
  if (first == nullptr || first->text.empty() || is_hand(*first) ||
      std::isalpha(static_cast<unsigned char>(first->text[0])) == 0)
    return;
  if (!trimmed(first->text).ends_with(':') && (lines_.peek(1) == nullptr || !is_empty_row(*lines_.peek(1)))) return;
  console::tell("twentyfour: line 1 is taken as a title");
  lines_.next();
}

std::optional<RawRow> Rows::next(bool wait) {
  while (wait || lines_.is_ready()) {
    std::optional<Line> line = lines_.next();
    if (!line) break;
    if (is_empty_row(*line) || (is_comment(*line) && (format_ != Format::csv || line->text.find(delimiter_) == npos)))
      continue;
    if (format_ != Format::csv) return RawRow{std::move(*line)};
    if (line->text != header_) return cut(std::move(*line));  // Files that were joined repeat their header.
  }
  return std::nullopt;
}

RawRow Rows::cut(Line line) {
  if (Cells cells(delimiter_, false); cells.feed(line.text) && cells.is_complete)
    return {std::move(line), std::move(cells.values)};

  // A quoted cell runs on. If it turns out to be a stray quote, the lines that it swallowed are rows after all.
  Cells cells(delimiter_, true);
  std::vector<Line> swallowed;
  bool is_sound = cells.feed(line.text);
  for (std::size_t bytes = 0; is_sound && !cells.is_complete;) {
    std::optional<Line> more = lines_.next();
    is_sound = more && (bytes += more->text.size() + sizeof(Line)) <= max_row_bytes && cells.feed(more->text);
    if (more && more->fault != nullptr) line.fault = more->fault;
    if (more) swallowed.push_back(std::move(*more));
  }
  if (is_sound) return {std::move(line), std::move(cells.values)};
  for (; !swallowed.empty(); swallowed.pop_back()) lines_.put_back(std::move(swallowed.back()));
  line.fault = "a quoted cell is not closed";
  return {std::move(line)};
}

void Rows::read(RawRow row, Record& record) const {
  if (row.line.fault != nullptr) throw BadInput(row.line.fault);
  if (format_ == Format::json) {
    record = parse_json(row.line.text);
  } else if (format_ == Format::text) {
    record = read_plain(row.line.text);
    refuse_table_without_header(record[0].value.content);
  } else if (names_.size() == 1 && split(row.line, delimiter_).size() != 1) {
    record = {{names_[0], {Value::text, std::move(row.line.text)}}};  // The commas are between the cards.
  } else {
    while (row.cells.size() > names_.size() && row.cells.back().empty()) row.cells.pop_back();
    const std::size_t count = row.cells.size();
    row.cells.resize(names_.size());
    record.reserve(names_.size());
    for (std::size_t i = 0; i < names_.size(); ++i)
      record.push_back({names_[i], {Value::text, std::move(row.cells[i])}});
    if (count > names_.size()) {
      throw BadInput("the row has " + std::to_string(count) + " cells and the header " + std::to_string(names_.size()) +
                     ": put quotes around a cell that holds \"" + delimiter_ + '"');
    }
  }
}

}  // namespace cli
