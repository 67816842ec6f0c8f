#include "samples.hpp"

#include <algorithm>
#include <utility>

namespace service {
namespace {

/// `solution`, `steps`, `model_solution` and the like. Under any other name, each text of a list is a sample.
bool names_working(std::string_view name) {
  const std::string plain = folded(name);
  return plain.ends_with("solution") || plain.ends_with("steps");
}

class Gatherer {
 public:
  Gatherer(const std::string& name, const FrontEnd& front_end) : name_(name), front_end_(front_end) {}

  /// `name` is that of the member which holds the value, or the list that it is in.
  void gather(const Value& value, std::string_view name, int depth) {
    if (is_missing(value)) return add("");
    if (value.type == Value::text) return add(value.content);
    if (depth > deepest) refuse("is nested too deeply");
    is_list(value) ? gather_list(parts_of(value), name, depth) : gather_object(parts_of(value), name, depth);
  }

  /// The path `text` leads to a sample in each item of a list, and `0.text` only to that in the first.
  void gather_along(const Value& value, std::string_view name, std::string_view path) {
    if (path.empty()) return gather(value, name, 0);
    const Record parts = parts_of(value);
    const std::string_view step = path.substr(0, path.find('.'));
    const std::string_view rest = path.substr(std::min(step.size() + 1, path.size()));
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (parts[i].name.empty() ? step == std::to_string(i) : same_name(step, parts[i].name))
        return beside(parts, parts[i],
                      [&] { gather_along(parts[i].value, parts[i].name.empty() ? name : step, rest); });
    }
    found.is_list = true;
    for (const Field& item : parts) gather_along(item.value, name, path);
  }

  Samples found;

 private:
  static constexpr int deepest = 6;

  void add(std::string text) { found.all.push_back({std::move(text), fields_}); }

  /// The samples that are gathered from one member of an object in a list keep its other members.
  template <class Gather>
  void beside(const Record& members, const Field& holder, Gather gather_holder) {
    const std::size_t outer = fields_.size();
    for (const Field& member : members) {
      if (found.is_list && &member != &holder && !member.name.empty()) fields_.push_back(member);
    }
    gather_holder();
    fields_.resize(outer);
  }

  [[noreturn]] void refuse(const std::string& fault) const {
    throw BadInput("the answer in \"" + name_ + "\" " + fault);
  }

  [[nodiscard]] Record parts_of(const Value& value) const {
    std::optional<Record> parts = front_end_.parts_of(value);
    if (!parts) refuse("has " + value.content.substr(0, 40) + " where text is expected");
    return std::move(*parts);
  }

  static const Field* role_of(const Record& message) { return first_of(message, {"role", "from"}); }

  void gather_object(const Record& members, std::string_view name, int depth) {
    if (role_of(members) != nullptr) return add(last_turn({members}));
    const std::initializer_list<std::string_view> lists_of_choices{"choices", "candidates", "outputs"};
    const Field* choices = first_of(members, lists_of_choices);
    if (choices != nullptr && is_list(choices->value)) {
      const Record items = parts_of(choices->value);
      found.is_list |= items.size() > 1;
      return beside(members, *choices, [&] {
        if (items.empty()) add("");  // The request was refused.
        for (const Field& item : items) gather(item.value, choices->name, depth + 1);
      });
    }
    const Field* inner = first_of(
        members, {"message", "messages", "body", "output_text", "output", "generated_text", "response", "completion"});
    if (inner == nullptr && is_among(name, lists_of_choices)) inner = first_of(members, {"text", "content"});
    if (inner == nullptr) inner = first_of(members, {"solution", "steps"});
    if (inner != nullptr) return beside(members, *inner, [&] { gather(inner->value, inner->name, depth + 1); });
    refuse("is no text, chat or reply that is known: name the part with the text, as in " +
           spelled("answer-column", front_end_.spelling, name_ + '.' + (members.empty() ? "text" : members[0].name)));
  }

  void gather_list(const Record& items, std::string_view name, int depth) {
    const auto is_text = [](const Field& item) { return item.value.type == Value::text; };
    if (std::all_of(items.begin(), items.end(), is_text) && names_working(name)) {
      std::string working;
      for (const Field& step : items) (working += working.empty() ? "" : "\n") += step.value.content;
      return add(std::move(working));
    }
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
    for (const Field& item : items) gather(item.value, name, depth + 1);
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
  Record fields_;  // Of the objects that are open.
};

}  // namespace

Samples samples_in(const Field& field, const FrontEnd& front_end, std::string_view path) {
  const std::string whole_name = path.empty() ? field.name : field.name + '.' + std::string(path);
  Gatherer gatherer(whole_name, front_end);
  gatherer.gather_along(field.value, field.name, path);
  return std::move(gatherer.found);
}

}  // namespace service
