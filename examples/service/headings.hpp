// A base model may run on under headings, where a chat model would use turn markers:
//
//     The answer is 4 * 6.   ### Question: Use 3 and 8.   ### Answer: 3 * 8
//
// But any model also writes such headings of its own, as in "### Problem: Make 24 from 4 and 6. ### Answer: 4 * 6". So
// a heading settles nothing by itself. This file only finds them, and transcript.hpp asks what is written under each.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace service {

/// From a line such as `### Question:`, `**Problem 2:**` or `Q:` to the next of its kind.
struct Section {
  std::size_t begin;
  std::string_view whole;
  /// After the heading, up to one such as `### Answer:`. If there is none, just the first line that has some text.
  std::string_view question;
  bool has_answer_heading = false;
};

std::vector<Section> sections_in(std::string_view text);

}  // namespace service
