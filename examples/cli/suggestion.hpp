// "Did you mean ...?" for a word that is nearly a command or an option.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// The Damerau-Levenshtein distance: how many letters must be added, dropped, changed or swapped with the next.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));  // Between their first i and j letters.
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      cost[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a.size()][b.size()];
}

/// The name that is nearest, if a slip can explain it: one letter in a short word, two in a longer one, or its end left
/// off. Letter case does not count.
inline std::optional<std::string> meant_by(std::string typed, const std::vector<std::string>& names) {
  if (typed.size() < 3 || typed.size() > 40) return std::nullopt;
  for (char& letter : typed) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  std::optional<std::string> nearest;
  std::size_t least = typed.size() <= 4 ? 2 : 3;
  for (const std::string& name : names) {
    const std::size_t distance = std::min(edit_distance(typed, name), name.starts_with(typed) ? 1 : least);
    if (distance < least) nearest = name;
    least = std::min(least, distance);
  }
  return nearest;
}

}  // namespace cli
