// Finds where each item of a JSON array ends, so that a file of any size is parsed an item at a time, and a bad item
// loses no other. It serves as well for objects that follow one another over several lines each.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cli {

class JsonCutter {
 public:
  enum Place : std::uint8_t { outside, first, inside };
  static constexpr const char* cut_short = "the JSON array is not closed: the file may be cut short";

  /// Whether a file that begins so is to be cut into items, and not into lines. Nothing if it is too soon to say.
  static std::optional<bool> suits(std::string_view start) {
    const std::size_t first = start.find_first_not_of(" \t\r\n");
    if (first < start.size() && start[first] != '[' && start[first] != '{') return false;
    const std::size_t second = first < start.size() ? start.find_first_not_of(" \t", first + 1) : first;
    if (second >= start.size()) return std::nullopt;
    if (std::string_view(start[first] == '[' ? "\r\n{[]" : "\r\n").find(start[second]) != std::string_view::npos)
      return true;
    if (start[first] == '[') return false;
    // An object whose first line ends in one of these goes on in the next.
    const std::size_t end = start.find_first_of("\r\n", first);
    if (end == std::string_view::npos) return std::nullopt;
    const std::string_view line = start.substr(0, start.find_last_not_of(" \t", end - 1) + 1);
    JsonCutter cutter;
    for (const char c : line) cutter.take(c);
    return !cutter.in_string_ && (line.ends_with('[') || line.ends_with('{') || line.ends_with(','));
  }

  Place take(char c) {
    if (in_string_) {
      in_string_ = c != '\n' && (is_escaped_ || c != '"');
      is_escaped_ = !is_escaped_ && c == '\\';
      return inside;
    }
    if (c == ' ' || c == '\t' || c == '\r' || c == '\n') return open_.empty() ? outside : inside;
    // An object's member has a name, so this brace begins the next item, and the one before it is broken.
    if (c == '{' && open_.ends_with('{') && last_ != ':') open_.clear();
    const bool is_top = open_.empty();
    const bool begins = is_top && (c == '{' || !in_item_);
    last_ = c;
    if (is_top && (c == ',' || c == ']' || (c == '[' && !in_array_))) {
      in_array_ = c == '[' || (in_array_ && c == ',');
      in_item_ = false;
      return outside;
    }
    in_item_ = true;
    in_string_ = c == '"';
    if (c == '{' || c == '[') open_ += c;
    if ((c == '}' || c == ']') && !is_top) open_.pop_back();
    return begins ? first : inside;
  }

  /// Whether the last character closed an item.
  [[nodiscard]] bool has_closed() const {
    return in_item_ && !in_string_ && open_.empty() && (last_ == '}' || last_ == ']');
  }
  [[nodiscard]] bool is_in_array() const { return in_array_; }
  [[nodiscard]] bool is_cut_short() const { return in_array_ && open_.empty(); }

 private:
  std::string open_;  // The brackets of the item.
  char last_ = 0;
  bool in_array_ = false;
  bool in_item_ = false;
  bool in_string_ = false;
  bool is_escaped_ = false;
};

}  // namespace cli
