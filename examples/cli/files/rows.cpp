#include "rows.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "../system/console.hpp"
#include "cells.hpp"
#include "document.hpp"
#include "json.hpp"
#include "plain_line.hpp"

namespace cli {
namespace {

using service::Points;

constexpr std::size_t most_lines_above_header = 50;
constexpr std::size_t most_columns = 1000;

bool is_empty_row(const Line& line) {
  return line.text.find_first_not_of(" \t,;|\"") == npos || line.text.starts_with("```");
}
bool is_comment(const Line& line) { return comment_start(trimmed(line.text)) == 0; }
bool is_json_object(std::string_view text) { return text.starts_with('{') && trimmed(text.substr(1)).starts_with('"'); }

bool is_numbered_header(const std::vector<std::string>& cells) {
  std::size_t numbered = 0;
  for (const std::string& cell : cells) {
    if (cell == std::to_string(numbered)) {
      ++numbered;
    } else if (!cell.empty() && (cell.size() < 2 || std::isalpha(static_cast<unsigned char>(cell[0])) == 0)) {
      return false;
    }
  }
  return numbered < cells.size();
}

bool is_hand(const Line& line) { return service::is_hand(read_plain(line.text)[0].value.content); }

bool has_decimal_comma(std::string_view cell) {
  return cell.size() < 30 && cell.find(',') != npos && service::is_plain_number(trimmed(cell));
}

const JsonList* list_at(const std::vector<JsonList>& lists, const std::string& path) {
  const auto found =
      std::find_if(lists.begin(), lists.end(), [&](const JsonList& list) { return same_name(list.path, path); });
  return found == lists.end() ? nullptr : &*found;
}

/// As much of it as can be read.
Record members_of(const Line& object) {
  Record members;
  try {
    if (trimmed(object.text).starts_with('{')) parse_json(object.text, members);
  } catch (const BadInput&) {
    // It is reported in its turn, as a row.
  }
  return members;
}

}  // namespace

Rows::Rows(Lines& lines, const service::RowReader& reader, std::string path)
    : lines_(lines), reader_(reader), path_(std::move(path)) {
  std::size_t body = 0;
  std::size_t hands = 0;
  // A title such as "Puzzles" can pass for a header, and a date for a hand, so neither ends the search by itself.
  for (std::size_t at = 0; at < most_lines_above_header && (hands == 0 || (hands == 1 && lines.is_ready(at))); ++at) {
    const Line* line = lines.peek(at);
    if (line == nullptr) break;
    const std::string_view text = trimmed(line->text);
    if (format_ == Format::text && (lines.are_json_items() || is_json_object(text))) {
      format_ = Format::json;
      if (path_.empty()) find_path(*line);
      begin_json(at);
      break;
    }
    if (take_as_header(*line, hands == 0 && names_.size() < 2 ? 1 : 2)) {
      body = at + 1;
    } else if (names_.size() > 1 && !is_empty_row(*line)) {
      break;
    }
    hands += is_hand(*line) ? 1 : 0;
  }
  if (format_ != Format::json && !path_.empty())
    throw BadInput("--rows names a list in a JSON document, but the input is none");
  for (; body > 0; --body) lines.next();
  if (format_ == Format::csv) look_ahead();
  if (format_ != Format::text) return;
  names_.clear();
  refuse_unknown_header();
  skip_title();
}

/// The rows are in the list that has most of what is wanted, if that is more than the object itself has.
void Rows::find_path(const Line& first) {
  using Fit = service::RowReader::Fit;
  Fit best = reader_.fit(members_of(first));
  if (best == Fit::all) return;
  std::vector<std::string> paths;
  for (const JsonList& list : lists_in(first)) {
    Fit fit = Fit::nothing;
    for (const Line& item : items_of(first, list, most_lines_above_header))
      fit = fit == Fit::all ? fit : std::max(fit, reader_.fit(members_of(item)));
    if (fit > best) paths.clear();
    if (fit > best || (fit == best && !paths.empty())) paths.push_back(list.path);
    best = std::max(best, fit);
  }
  if (paths.size() > 1) {
    throw BadInput("both \"" + paths[0] + "\" and \"" + paths[1] + "\" are lists of rows: choose one, as in --rows " +
                   paths[0]);
  }
  if (!paths.empty()) path_ = paths[0];
}

/// The first object is so many lines ahead.
void Rows::begin_json(std::size_t ahead) {
  const Line* first = lines_.peek(ahead);
  std::vector<Line> items;
  if (!path_.empty() && first->text != "...") {
    const std::vector<JsonList> lists = lists_in(*first);
    const JsonList* list = list_at(lists, path_);
    if (list == nullptr) {
      std::string names;
      for (std::size_t i = 0; i < std::min<std::size_t>(lists.size(), 20); ++i)
        names += (i > 0 ? ", \"" : "; it has \"") + lists[i].path + '"';
      throw BadInput("the document has no list \"" + path_ + "\" for --rows" + names);
    }
    items = items_of(*first, *list, 1);
  }
  first_ = members_of(items.empty() ? *first : items[0]);
  for (const Field& field : first_) names_.push_back(field.name);
  names_.resize(std::min(names_.size(), most_columns));
}

/// Puts a document's rows in its place. False if it has no such list, and so may be a row itself.
bool Rows::unwrap(const Line& document) {
  const std::vector<JsonList> lists = lists_in(document);
  const JsonList* list = list_at(lists, path_);
  if (list == nullptr) return false;
  std::vector<Line> items = items_of(document, *list);
  for (unwrapped_ = items.size(); !items.empty(); items.pop_back()) lines_.put_back(std::move(items.back()));
  return true;
}

bool Rows::take_as_header(const Line& line, std::size_t least_cells) {
  std::size_t most_cells = 0;
  for (const char delimiter : delimiters) {
    const std::vector<std::string> cells = split(line.text, delimiter);
    if (cells.size() <= most_cells || cells.size() < least_cells || cells.size() > most_columns) continue;
    Record header;
    for (const std::string& cell : cells) header.push_back({cell, {}});
    service::Fields fields(header, front_end);
    const service::Found hand = reader_.columns.hand_fields(fields);
    // pandas numbers its columns. Only the blank above its index, or a name beside them, tells those from a hand.
    if (hand.empty() || (hand[0]->name == "0" && (!names_.empty() || !is_numbered_header(cells)))) continue;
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
    points_ = delimiter == ';' ? Points::may_group : delimiter == ',' ? Points::decimal : Points::may_group_if_round;
    most_cells = cells.size();
  }
  return most_cells > 0;
}

/// Read as plain lines, such a table would have its row numbers and targets taken for cards.
void Rows::refuse_unknown_header() {
  if (!reader_.columns.cards.empty())
    throw BadInput("no header has the column \"" + reader_.columns.cards[0] + "\" that --cards-column names");
  for (std::size_t at = 0; at < most_lines_above_header; ++at) {
    const Line* line = lines_.peek(at);
    if (line != nullptr && line->text.starts_with("  ") && service::folded(line->text).starts_with("012") &&
        lines_.peek(at + 1) != nullptr && lines_.peek(at + 1)->text.starts_with("0 "))
      throw BadInput("line " + std::to_string(line->number) +
                     " looks like the header of a table that pandas printed: save it with to_csv");
    if (line == nullptr || is_hand(*line)) return;
    if (is_comment(*line) || line->fault != nullptr) continue;
    for (const char delimiter : delimiters) {
      const std::vector<std::string> cells = split(line->text, delimiter);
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
    if (unwrapped_ > 0) {
      --unwrapped_;
      return RawRow{std::move(*line)};
    }
    if (!path_.empty() && unwrap(*line)) continue;
    if (lines_.are_json_items()) return RawRow{std::move(*line)};
    if (is_empty_row(*line) || (is_comment(*line) && (format_ != Format::csv || line->text.find(delimiter_) == npos)))
      continue;
    // `1.250;2;5` is a row of a table with no header, from where a point groups thousands.
    if (format_ == Format::text && line->text.find(';') < line->text.find_first_of(":#"))
      return RawRow{std::move(*line), {}, Points::may_group};
    if (format_ != Format::csv) return RawRow{std::move(*line)};
    if (line->text != header_) return cut(std::move(*line));  // Files that were joined repeat their header.
  }
  return std::nullopt;
}

void Rows::look_ahead() {
  for (std::size_t at = 0; at < most_lines_above_header && lines_.is_ready(at) && lines_.peek(at) != nullptr; ++at) {
    const std::vector<std::string> cells = split(lines_.peek(at)->text, delimiter_);
    for (std::size_t i = 0; at == 0 && i < std::min(cells.size(), names_.size()); ++i)
      first_.push_back({names_[i], service::text(cells[i])});
    if (std::any_of(cells.begin(), cells.end(), has_decimal_comma)) points_ = Points::may_group;
  }
}

RawRow Rows::cut(Line line) {
  std::optional<std::vector<std::string>> cells = cut_strictly(line);
  // Many programs, and most that write tabs, put no quotes around a cell and leave those inside it as they are.
  for (const Cells::Quotes quotes : {Cells::literal, Cells::lenient}) {
    if (cells || line.fault != nullptr) break;
    Cells loose(delimiter_, quotes);
    if (loose.read(line.text) && (quotes == Cells::lenient || loose.values.size() <= names_.size()))
      cells = std::move(loose.values);
  }
  if (!cells && line.fault == nullptr) line.fault = "a quoted cell is not closed";
  RawRow row{std::move(line), std::move(cells).value_or(std::vector<std::string>{})};
  if (std::any_of(row.cells.begin(), row.cells.end(), has_decimal_comma)) points_ = Points::may_group;
  row.points = points_;
  return row;
}

/// A quoted cell may run on. If it turns out to be a stray quote, the lines that it swallowed are rows after all.
std::optional<std::vector<std::string>> Rows::cut_strictly(Line& line) {
  Cells cells(delimiter_, Cells::strict);
  std::vector<Line> swallowed;
  bool is_sound = cells.feed(line.text);
  bool is_open = std::count(line.text.begin(), line.text.end(), '"') % 2 == 1;
  for (std::size_t bytes = 0; is_sound && is_open;) {
    std::optional<Line> more = lines_.next();
    is_sound = more && (bytes += more->text.size() + sizeof(Line)) <= max_row_bytes && cells.feed(more->before) &&
               cells.feed(more->text);
    if (!more) break;
    is_open ^= std::count(more->text.begin(), more->text.end(), '"') % 2 == 1;
    swallowed.push_back(std::move(*more));
  }
  if (is_sound && cells.read("")) {
    for (const Line& more : swallowed) line.fault = more.fault != nullptr ? more.fault : line.fault;
    return std::move(cells.values);
  }
  if (!swallowed.empty() || (is_open && line.text.starts_with('"'))) line.fault = "a quoted cell is not closed";
  for (; !swallowed.empty(); swallowed.pop_back()) lines_.put_back(std::move(swallowed.back()));
  return std::nullopt;
}

void Rows::read(RawRow row, Record& record) const {
  if (row.line.fault != nullptr) throw BadInput(row.line.fault);
  if (format_ == Format::json) {
    const std::string_view text = trimmed(row.line.text);
    if ((lines_.are_json_items() || !path_.empty()) && (text.starts_with('[') || text.starts_with('"')))
      return parse_json("{\"cards\":" + row.line.text + '}', record);
    if (!text.starts_with('{')) throw BadInput(R"(the row is not a JSON object such as {"cards": [3, 3, 8, 8]})");
    record.reserve(8);
    parse_json(row.line.text, record);
  } else if (format_ == Format::text) {
    record = read_plain(row.line.text);
    refuse_unclear(record, row.line.text, row.line.number);
  } else if (names_.size() == 1 && split(row.line.text, delimiter_).size() != 1) {
    record = {{names_[0], {Value::text, std::move(row.line.text)}}};  // The commas are between the cards.
  } else {
    while (row.cells.size() > names_.size() && trimmed(row.cells.back()).empty()) row.cells.pop_back();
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
