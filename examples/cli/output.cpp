#include "output.hpp"

#include <csv.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "../common/spreadsheet.hpp"
#include "columns.hpp"
#include "console.hpp"

namespace app {
namespace {

bool contains(const std::vector<std::string>& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

std::string cell_text(const Value& value) {
  if (value.type != Value::list) return value.type == Value::json && value.is_blank() ? "" : value.content;
  std::string joined;
  for (std::size_t i = 0; i < value.size; ++i) (joined += i > 0 ? value.content : "") += cell_text(value.item(i));
  return joined;
}

/// A date among the user's own fields is meant to be one.
std::string without_formula(const std::string& cell) { return looks_like_formula(cell) ? '\'' + cell : cell; }

}  // namespace

Layout::Layout(Format chosen, std::vector<std::string> result_names, const std::optional<Input>& file)
    : format(chosen), from_file(file), results(std::move(result_names)), has_other_fields(file && file->names_vary) {
  if (!file) return;
  std::copy_if(file->read.begin(), file->read.end(), std::back_inserter(restated),
               [&](const std::string& name) { return contains(results, name); });
  results.insert(results.end(), {"line", "error"});
  std::copy_if(file->names.begin(), file->names.end(), std::back_inserter(kept),
               [&](const std::string& name) { return !restates(name); });
}

bool Layout::restates(const std::string& input) const {
  return std::any_of(restated.begin(), restated.end(), [&](const std::string& name) { return is_named(input, name); });
}

std::string Layout::name_for(const std::string& input) const {
  if (!contains(results, input)) return input;
  std::string name = "input_" + input;
  while (contains(kept, name)) name.insert(0, "input_");
  return name;
}

void Output::header() {
  if (format() != Format::csv) return;
  for (const std::string& name : layout_.kept) csv_cell(without_formula(layout_.name_for(name)));
  for (const std::string& name : layout_.results) csv_cell(name);
  if (layout_.has_other_fields) csv_cell("other_fields");
  text_.back() = '\n';
}

void Output::line(std::string_view text) {
  (text_ += console::printable(text)) += '\n';
  spill();
}

void Output::record(const Record& results) {
  format() == Format::json ? json_record(results) : csv_record(results);
  spill();
}

void Output::bad_row(std::size_t line_number, const std::string& error) {
  if (format() == Format::text) return line("# line " + std::to_string(line_number) + ": " + error);
  Record results;
  for (const Field& field : *source_) {
    if (layout_.restates(field.name) && find_field(results, folded(field.name)) == nullptr)
      results.push_back({folded(field.name), field.value});
  }
  results.push_back({"line", {Value::json, std::to_string(line_number)}});
  results.push_back({"error", {Value::text, error}});
  record(results);
}

std::string Output::take() { return std::exchange(text_, {}); }

void Output::json_record(const Record& results) {
  char separator = '{';
  const auto begin = [&](const std::string& name) {
    append_json_string(text_ += std::exchange(separator, ','), name);
    text_ += ':';
  };
  for (std::size_t i = 0; source_ != nullptr && i < source_->size(); ++i) {
    const Field& field = (*source_)[i];
    if (layout_.restates(field.name)) continue;
    begin(layout_.name_for(field.name));
    append_json(text_, field.value);
  }
  for (const auto& [name, value] : results) {
    begin(name);
    if (value.type != Value::list) {
      append_json(text_, value);
      continue;
    }
    text_ += '[';
    for (std::size_t i = 0; i < value.size; ++i, spill()) append_json(i > 0 ? text_ += ',' : text_, value.item(i));
    text_ += ']';
  }
  text_ += "}\n";
}

void Output::csv_record(const Record& results) {
  std::vector<const Value*> cells(layout_.kept.size());
  Record others;
  for (std::size_t i = 0, column = 0; source_ != nullptr && i < source_->size(); ++i) {
    const Field& field = (*source_)[i];
    if (layout_.restates(field.name)) continue;
    // Fields nearly always come in the order of the columns, so the search starts where the last one ended.
    std::size_t tried = 0;
    for (; tried < cells.size() && (cells[column] != nullptr || layout_.kept[column] != field.name); ++tried)
      column = (column + 1) % cells.size();
    if (tried < cells.size()) {
      cells[column] = &field.value;
    } else {
      others.push_back(field);
    }
  }
  for (const Value* value : cells) csv_cell(value == nullptr ? "" : without_formula(cell_text(*value)));
  for (const std::string& name : layout_.results) {
    const auto found =
        std::find_if(results.begin(), results.end(), [&](const Field& field) { return field.name == name; });
    csv_cell(found == results.end() ? "" : as_text(cell_text(found->value)));
  }
  if (layout_.has_other_fields) csv_cell(others.empty() ? "" : object(others).content);
  text_.back() = '\n';
}

void Output::csv_cell(const std::string& text) {
  // Some spreadsheets also cut at a semicolon or a tab, which would let a formula begin a cell.
  if (std::none_of(text.begin(), text.end(),
                   [](char c) { return c == ',' || c == '"' || c == ';' || static_cast<unsigned char>(c) < 32; })) {
    text_ += text;
  } else {
    const std::size_t start = text_.size();
    text_.resize(start + 2 * text.size() + 2);
    text_.resize(start + csv_write(&text_[start], text_.size() - start, text.data(), text.size()));
  }
  text_ += ',';
}

void Output::spill() {
  if (streams_ && text_.size() > 65536) console::write(take());
}

}  // namespace app
