#include "transcript.hpp"

#include <algorithm>
#include <array>

namespace service {
namespace {

/// Each marker begins or ends with one of these characters, and a search for a single character is the quickest there
/// is.
constexpr std::string_view anchors = "<[:\n";

/// Of an anchor: the character after one that begins a marker, or before one that ends it.
constexpr unsigned char neighbour(std::string_view text, std::size_t anchor) {
  const std::size_t at = text[anchor] == '<' || text[anchor] == '[' ? anchor + 1 : anchor - 1;
  return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
}

struct Marker {
  std::string_view text;
  bool is_models;  // Else the user's or the system's.
  std::size_t anchor = text.find_first_of(anchors);
};

// clang-format off
constexpr auto markers = std::to_array<Marker>({
    {"User:", false}, {"USER:", false}, {"Human:", false}, {"System:", false},
    {"Assistant:", true}, {"ASSISTANT:", true},
    {"### Instruction:", false}, {"### Response:", true},                                         // Alpaca
    {"<|im_start|>user", false}, {"<|im_start|>system", false}, {"<|im_start|>assistant", true},  // ChatML, Qwen
    {"[INST]", false}, {"[/INST]", true},                                                         // Llama 2, Mistral
    {"<|start_header_id|>user", false}, {"<|start_header_id|>system", false},                     // Llama 3
    {"<|start_header_id|>assistant", true},
    {"<|header_start|>user", false}, {"<|header_start|>system", false},                           // Llama 4
    {"<|header_start|>assistant", true},
    {"<start_of_turn>user", false}, {"<start_of_turn>model", true},                               // Gemma
    {"<|user|>", false}, {"<|system|>", false}, {"<|assistant|>", true},                          // Phi, GLM, Zephyr
    {"<｜User｜>", false}, {"<｜Assistant｜>", true},                                             // DeepSeek
    {"<|start|>user", false}, {"<|start|>system", false}, {"<|start|>assistant", true},           // gpt-oss
    {"<|start_of_role|>user", false}, {"<|start_of_role|>assistant", true},                       // Granite
    {"<|USER_TOKEN|>", false}, {"<|CHATBOT_TOKEN|>", true},                                       // Command R
    // What is left of several of those when the special tokens are skipped. These begin a line.
    {"user\n", false}, {"system\n", false}, {"assistant\n", true}, {"model\n", true},
    {"user:", false}, {"assistant:", true},
});
// clang-format on

struct Mark {
  std::size_t begin;
  std::size_t end;
  bool is_models;
};

/// So most anchors are passed over without a look at the table.
constexpr auto is_neighbour = [] {
  std::array<std::array<bool, 256>, anchors.size()> found{};
  for (const Marker& marker : markers)
    found.at(anchors.find(marker.text[marker.anchor])).at(neighbour(marker.text, marker.anchor)) = true;
  return found;
}();

bool stands_at(std::string_view text, std::size_t anchor, const Marker& marker) {
  if (anchor < marker.anchor || text[anchor] != marker.text[marker.anchor]) return false;
  const std::size_t begin = anchor - marker.anchor;
  const bool needs_a_line = marker.text[0] >= 'a';
  return text.substr(begin).starts_with(marker.text) && (!needs_a_line || begin == 0 || text[begin - 1] == '\n');
}

std::vector<Mark> marks_in(std::string_view text) {
  std::vector<Mark> marks;
  for (std::size_t kind = 0; kind < anchors.size(); ++kind) {
    for (std::size_t at = text.find(anchors[kind]); at < text.size(); at = text.find(anchors[kind], at + 1)) {
      if (!is_neighbour[kind][neighbour(text, at)]) continue;
      for (const Marker& marker : markers) {
        if (stands_at(text, at, marker))
          marks.push_back({at - marker.anchor, at - marker.anchor + marker.text.size(), marker.is_models});
      }
    }
  }
  std::sort(marks.begin(), marks.end(), [](const Mark& a, const Mark& b) { return a.begin < b.begin; });
  return marks;
}

std::vector<std::string_view> sorted_numerals(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  std::vector<std::string_view> numerals;
  for (std::size_t at = 0, end = 0; (at = text.find_first_of(digits, end)) < text.size();) {
    end = std::min(text.find_first_not_of(digits, at), text.size());
    numerals.push_back(text.substr(at, end - at));
  }
  std::sort(numerals.begin(), numerals.end());
  return numerals;
}

}  // namespace

std::vector<Exchange> exchanges_in(std::string_view text) {
  const std::vector<Mark> marks = marks_in(text);
  const auto is_models = [](const Mark& mark) { return mark.is_models; };
  const auto until = [&](std::size_t begin, auto mark) {
    return text.substr(begin, (mark == marks.end() ? text.size() : mark->begin) - begin);
  };
  auto user = std::find_if_not(marks.begin(), marks.end(), is_models);
  if (user == marks.end()) return {};
  std::vector<Exchange> exchanges{{{}, until(0, user)}};
  while (user != marks.end()) {
    const auto model = std::find_if(user, marks.end(), is_models);
    if (model == marks.end()) {
      exchanges.push_back({{}, until(static_cast<std::size_t>(exchanges.back().reply.data() - text.data()), model)});
      break;
    }
    const auto next_user = std::find_if_not(model, marks.end(), is_models);
    exchanges.push_back({until(user->end, model), until(model->end, next_user)});
    user = next_user;
  }
  return exchanges;
}

bool names_cards(std::string_view text, std::string_view cards) {
  const std::vector<std::string_view> all = sorted_numerals(text);
  const std::vector<std::string_view> wanted = sorted_numerals(cards);
  return std::includes(all.begin(), all.end(), wanted.begin(), wanted.end());
}

bool names_other_cards(std::string_view text, std::string_view cards, std::string_view target) {
  std::vector<std::string_view> others = sorted_numerals(text);
  const bool restates = names_cards(text, cards) && (names_cards(text, target) || others == sorted_numerals(cards));
  std::erase(others, target);
  return others.size() > 1 && !restates;
}

}  // namespace service
