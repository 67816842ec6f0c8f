#include "samples.hpp"

#include <algorithm>
#include <utility>

namespace service {
namespace {

class Gatherer {
 public:
  Gatherer(const std::string& name, const FrontEnd& front_end) : name_(name), front_end_(front_end) {}

  /// A "choice" is one of the samples in the reply of an API.
  void gather(const Value& value, bool is_choice, int depth) {
    if (is_missing(value)) return add("");
    if (value.type == Value::text) return add(value.content);
    if (depth > deepest) refuse("is nested too deeply");
    is_list(value) ? gather_list(parts_of(value), is_choice, depth) : gather_object(parts_of(value), is_choice, depth);
  }

  Samples found;

 private:
  static constexpr int deepest = 6;

  void add(std::string text) { found.texts.push_back(std::move(text)); }

  [[noreturn]] void refuse(const std::string& fault) const {
    throw BadInput("the answer in \"" + name_ + "\" " + fault);
  }

  [[nodiscard]] Record parts_of(const Value& value) const {
    std::optional<Record> parts = front_end_.parts_of(value);
    if (!parts) refuse("has " + value.content.substr(0, 40) + " where text is expected");
    return std::move(*parts);
  }

  static const Field* role_of(const Record& message) { return first_of(message, {"role", "from"}); }

  void gather_object(const Record& members, bool is_choice, int depth) {
    if (role_of(members) != nullptr) return add(last_turn({members}));
    const Field* choices = first_of(members, {"choices", "candidates", "outputs"});
    if (choices != nullptr && is_list(choices->value)) {
      const Record items = parts_of(choices->value);
      found.is_list |= items.size() > 1;
      if (items.empty()) add("");  // The request was refused.
      for (const Field& item : items) gather(item.value, true, depth + 1);
      return;
    }
    const Field* inner =
        first_of(members, {"message", "messages", "body", "output_text", "output", "generated_text", "response"});
    if (inner == nullptr && is_choice) inner = first_of(members, {"text", "content"});
    if (inner != nullptr) return gather(inner->value, false, depth + 1);
    refuse("is no text, chat or reply that is known: name the part with the text, as in " +
           spelled("answer-column", front_end_.spelling, name_ + '.' + (members.empty() ? "text" : members[0].name)));
  }

  void gather_list(const Record& items, bool are_choices, int depth) {
    if (items.empty()) refuse("is an empty list");
    std::vector<Record> objects;
    for (const Field& item : items) {
      if (is_object(item.value)) objects.push_back(parts_of(item.value));
    }
    if (std::any_of(objects.begin(), objects.end(), role_of)) {
      if (objects.size() < items.size()) refuse("mixes chat messages with other values");
      return add(last_turn(objects));
    }
    const auto is_text_part = [](const Record& part) { return at(part, "type").content == "text"; };
    if (std::any_of(objects.begin(), objects.end(), is_text_part)) return add(joined(items));
    found.is_list = true;
    for (const Field& item : items) gather(item.value, are_choices, depth + 1);
  }

  [[nodiscard]] std::string last_turn(const std::vector<Record>& messages) const {
    const auto last = std::find_if(messages.rbegin(), messages.rend(), [](const Record& message) {
      const Field* role = role_of(message);
      return role != nullptr && is_among(role->value.content, {"assistant", "model", "gpt", "ai", "bot", "chatbot"});
    });
    if (last == messages.rend()) refuse("has no turn by the assistant");
    const Field* content = first_of(*last, {"content", "value", "text", "parts"});
    if (content == nullptr && first_of(*last, {"tool_calls", "refusal", "reasoning_content"}) == nullptr)
      refuse("has a turn by the assistant with no \"content\"");
    if (content == nullptr || is_missing(content->value)) return "";
    if (content->value.type == Value::text) return content->value.content;
    if (!is_list(content->value)) refuse("has a turn whose content is neither text nor a list of parts");
    return joined(parts_of(content->value));
  }

  /// The parts of one message, without its reasoning, pictures and calls of tools.
  [[nodiscard]] std::string joined(const Record& parts) const {
    std::string text;
    for (const Field& each : parts) {
      const Record part = each.value.type == Value::text ? Record{{"text", each.value}} : parts_of(each.value);
      if (!is_among(at(part, "type").content, {"reasoning", "thinking"}) && !at(part, "thought").is_true())
        text += at(part, "text").content;
    }
    return text;
  }

  const std::string& name_;
  const FrontEnd& front_end_;
};

}  // namespace

Samples samples_in(const Field& field, const FrontEnd& front_end) {
  Gatherer gatherer(field.name, front_end);
  gatherer.gather(field.value, same_name(field.name, "choices"), 0);
  return std::move(gatherer.found);
}

}  // namespace service
