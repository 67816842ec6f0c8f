#include "output.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "../system/console.hpp"
#include "json.hpp"
#include "service/table.hpp"

namespace cli {
namespace {

bool contains(const std::vector<std::string>& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

/// A date among the user's own fields is meant to be one.
std::string without_formula(const std::string& cell) { return service::looks_like_formula(cell) ? '\'' + cell : cell; }

}  // namespace

Layout::Layout(Format chosen, std::vector<std::string> result_names, const std::optional<Input>& file)
    : format(chosen),
      from_file(file),
      from_table(file && file->is_table),
      results(std::move(result_names)),
      has_other_fields(file && file->names_vary) {
  if (!file) return;
  std::copy_if(file->read.begin(), file->read.end(), std::back_inserter(restated),
               [&](const std::string& name) { return contains(results, name); });
  results.insert(results.end(), {"line", "error"});
  std::copy_if(file->names.begin(), file->names.end(), std::back_inserter(kept),
               [&](const std::string& name) { return !restates(name); });
}

bool Layout::restates(const std::string& input) const {
  return std::any_of(restated.begin(), restated.end(), [&](const std::string& name) { return same_name(input, name); });
}

std::string Layout::name_for(const std::string& input) const {
  if (!contains(results, input)) return input;
  std::string name = "input_" + input;
  while (contains(kept, name)) name.insert(0, "input_");
  return name;
}

void Output::set_deadline(std::chrono::steady_clock::time_point deadline) {
  deadline_ = deadline;
  is_late_ = was_cut_ = false;
}

bool Output::has_time(std::size_t index, std::size_t size) {
  if (index % 64 != 63) return true;
  if (streams_) console::progress(static_cast<double>(index) / static_cast<double>(size));
  const auto now = std::chrono::steady_clock::now();
  if (is_late_) return !(was_cut_ |= now > deadline_);
  is_late_ = now > deadline_ || console::interrupted();
  if (is_late_) deadline_ = now + std::chrono::milliseconds(100);
  return true;
}

void Output::header() {
  if (format() != Format::csv) return;
  for (const std::string& name : layout_.kept) service::append_cell(text_, without_formula(layout_.name_for(name)));
  for (const std::string& name : layout_.results) service::append_cell(text_, name);
  if (layout_.has_other_fields) service::append_cell(text_, "other_fields");
  text_.back() = '\n';
}

void Output::line(std::string_view text) {
  (text_ += console::printable(text)) += '\n';
  spill();
}

void Output::record(const Record& results, const Value& row) {
  format() == Format::json ? json_record(results) : csv_record(results, row);
  spill();
}

void Output::bad_row(const Record& source, std::size_t line_number, const std::string& error) {
  if (format() == Format::text) return line("# line " + std::to_string(line_number) + ": " + error);
  set_deadline(std::chrono::steady_clock::time_point::max());
  source_ = &source;
  Record results;
  for (const Field& field : source) {
    if (layout_.restates(field.name) && service::find_field(results, service::folded(field.name)) == nullptr)
      results.push_back({service::folded(field.name), field.value});
  }
  results.push_back({"line", service::whole(line_number)});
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
    // Only some rows of a file may have rules with a bound, so the layout need not know of it.
    const bool is_hidden = field.name == "bound" && !service::at(results, field.name).is_blank();
    begin(is_hidden ? "input_bound" : layout_.name_for(field.name));
    layout_.from_table ? append_json_string(text_, service::without_apostrophe(field.value.content))
                       : append_json(text_, field.value);
  }
  for (const auto& [name, value] : results) {
    begin(name);
    if (value.type != Value::list) {
      append_json(text_, value);
      continue;
    }
    text_ += '[';
    for (std::size_t i = 0; i < value.size && has_time(i, value.size); ++i, spill())
      append_json(i > 0 ? text_ += ',' : text_, value.item(i));
    text_ += ']';
  }
  text_ += was_cut_ ? ",\"truncated\":true}\n" : "}\n";
}

void Output::csv_record(const Record& results, const Value& row) {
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
  for (const Value* value : cells)
    service::append_cell(text_, value == nullptr ? "" : without_formula(to_string(*value)));
  service::append_cells(text_, layout_.results, results, row);
  if (layout_.has_other_fields) {
    std::string json;
    if (!others.empty()) append_json(json, service::object(others));
    service::append_cell(text_, json);
  }
  text_.back() = '\n';
}

void Output::spill() {
  if (streams_ && text_.size() > 65536) console::write(take());
}

}  // namespace cli
