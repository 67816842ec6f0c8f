#include "lines.hpp"

#include <algorithm>
#include <utility>

#include "../system/console.hpp"

namespace cli {

const Line* Lines::peek(std::size_t ahead) {
  while (queue_.size() <= ahead && !source_.has_ended() && !console::interrupted()) {
    if (source_.has_bytes(100)) read_more();
  }
  return ahead < queue_.size() ? &queue_[ahead] : nullptr;
}

std::optional<Line> Lines::next() {
  if (peek(0) == nullptr) return std::nullopt;
  Line line = std::move(queue_.front());
  queue_.pop_front();
  return line;
}

bool Lines::is_ready(std::size_t ahead) {
  while (queue_.size() <= ahead && !source_.has_ended()) {
    if (!source_.has_bytes(0) || console::interrupted()) return false;
    read_more();
  }
  return true;
}

void Lines::read_more() {
  source_.read(piece_);
  if (!are_json_items_) are_json_items_ = JsonCutter::suits(piece_);
  if (!are_json_items_ && piece_.size() < 65536 && !source_.has_ended()) return;
  are_json_items_ = are_json_items();
  are_json_items() ? split_items(piece_) : split_lines(piece_);
  piece_.clear();
  if (!source_.has_ended()) return;
  if (!partial_.text.empty()) end_line();
  if (cutter_.is_cut_short()) queue_.push_back({line_number_, "...", JsonCutter::cut_short});
}

void Lines::split_lines(std::string_view text) {
  while (!text.empty()) {
    const auto* end = std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
    if (partial_.text.size() <= most_bytes()) partial_.text.append(text.begin(), end);
    const bool ends_crlf = after_return_ && text[0] == '\n';
    after_return_ = end != text.end() && *end == '\r';
    if (end == text.end()) return;
    if (!ends_crlf) {
      ++line_number_;
      end_line();
    }
    partial_.before = ends_crlf ? "\r\n" : after_return_ ? "\r" : "\n";
    text = {end + 1, text.end()};
  }
}

void Lines::split_items(std::string_view text) {
  for (const char c : text) {
    const JsonCutter::Place place = cutter_.take(c);
    if (place != JsonCutter::inside && !partial_.text.empty()) end_line();
    if (partial_.text.empty()) partial_.number = line_number_;
    if (place != JsonCutter::outside && partial_.text.size() <= most_bytes()) partial_.text += c;
    if (cutter_.has_closed() && !partial_.text.empty()) end_line();
    line_number_ += c == '\n' ? 1 : 0;
  }
}

void Lines::end_line() {
  if (partial_.text.size() > most_bytes()) {
    partial_ = {partial_.number, "...",
                most_bytes() == max_row_bytes ? "the row is longer than 64 MB"
                                              : "the JSON document is longer than 256 MB: save its rows one to a line"};
  } else if (partial_.text.find('\0') != std::string::npos) {
    partial_.fault =
        "the line is not text in this encoding: save the file as UTF-8 CSV, or try --encoding windows-1252";
  }
  is_first_ &= partial_.text.empty();
  queue_.push_back(std::exchange(partial_, Line{line_number_}));
}

}  // namespace cli
