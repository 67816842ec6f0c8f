#pragma once

#include <cstddef>
#include <string_view>

#include "format.hpp"

namespace cli {

/// Where the `#` of a comment is, or `npos`.
std::size_t comment_start(std::string_view text);

/// `CARDS [-> TARGET] [: ANSWER] [# comment]`, perhaps after the `1.`, `1)` or `1:` of a numbered list.
Record read_plain(std::string_view text);

/// Throws `BadInput` at such a line if one of its numbers may be a target or a row number.
void refuse_unclear(const Record& plain, std::string_view text, std::size_t line_number);

}  // namespace cli
