// The service's reader of rows, for Python's objects.
#pragma once

#include <nanobind/stl/vector.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "service/own_rules.hpp"
#include "service/rows/puzzle_row.hpp"
#include "service/service.hpp"
#include "values.hpp"

namespace python {

inline std::vector<std::string> texts_of(service::Samples samples) {
  std::vector<std::string> texts;
  texts.reserve(samples.all.size());
  for (service::Sample& sample : samples.all) texts.push_back(std::move(sample.text));
  return texts;
}

/// The texts of a response, or of a list of them.
inline std::vector<std::string> samples_in(nb::handle response) {
  const Value value = from_python(response);
  if (value.type == Value::list && value.size == 0) return {""};  // A chat in which nothing was said.
  return texts_of(service::samples_in({"response", value}, front_end));
}

class Reader {
 public:
  Reader(service::Columns columns, const service::Settings& settings)
      : of_puzzles_{front_end, std::move(columns), true, settings.game == nullptr, false, settings.rules.faces},
        of_runs_(of_puzzles_),
        settings_(settings) {
    of_runs_.wants_answer = true;
  }

  [[nodiscard]] nb::object hand(nb::handle row) const {
    const auto record = record_of(row);
    return cards_of(
        service::PuzzleRow(*record, {front_end, of_puzzles_.columns, false, false, false, of_puzzles_.faces}));
  }

  /// The cards, the target, and the game and the rules, which may be empty.
  [[nodiscard]] nb::tuple puzzle(nb::handle row, nb::handle usual_target) const {
    const auto record = record_of(row);
    service::PuzzleRow read(*record, of_puzzles_);
    return puzzle_of(read, usual_target);
  }

  /// The puzzle, the responses, the value of the field `id`, a doubt to warn of, and the value of the field `by` in a
  /// list, which is empty if there is no such field.
  [[nodiscard]] nb::tuple run(nb::handle row, nb::handle usual_target, const std::string& id,
                              const std::string& by) const {
    const auto record = record_of(row);
    service::PuzzleRow read(*record, of_runs_);
    if (read.responses.is_own_key)
      throw service::BadInput("no field holds the response" + read.choices("answer-column"));
    const std::string name = id.empty() ? "" : id_of(service::named_by_option(read.fields, id, "id-column"));
    nb::list group;
    if (!by.empty() && !read.fields.at(by).empty())
      group.append(key_of(service::named_by_option(read.fields, by, "by").value));
    return nb::make_tuple(puzzle_of(read, usual_target), texts_of(read.responses), name,
                          read.has_doubtful_answer() ? read.answer_notice() : "", group);
  }

  /// 0 for no row, 1 for a hand alone, 2 for a hand with a response.
  [[nodiscard]] int fit(nb::handle row) const {
    const Value value = from_python(row);
    return value.members ? static_cast<int>(of_runs_.fit(*value.members)) : 0;
  }

 private:
  static std::shared_ptr<const service::Record> record_of(nb::handle row) {
    const Value value = from_python(row);
    if (value.members) return value.members;
    std::optional<service::Record> record =
        value.type == Value::list || value.content.starts_with('[') ? std::nullopt : front_end.parts_of(value);
    if (!record)
      throw service::NoHand("no field holds the hand: a row is a dict, such as {'nums': [3, 8], 'target': 24}");
    return service::shared(std::move(*record));
  }

  static std::string id_of(const service::Field& field) {
    if (service::is_missing(field.value) || field.value.content.empty())
      throw service::BadInput("the id in \"" + field.name + "\" is not text or a number");
    return field.value.content;
  }

  /// As the key of a dict.
  static nb::object key_of(const Value& value, int depth = 0) {
    if (service::is_missing(value)) return nb::none();
    if (value.type == Value::text) return nb::cast(value.content);
    if (value.type == Value::json) return help_from("parsed_scalar", nb::cast(value.content));
    if (value.type == Value::object || depth > 0)
      throw service::BadInput("by: name a field that holds text or numbers");
    nb::list items;
    for (std::size_t i = 0; i < value.size; ++i) items.append(key_of(value.item(i), depth + 1));
    return nb::tuple(items);
  }

  [[nodiscard]] nb::object cards_of(const service::PuzzleRow& read) const {
    twentyfour::Faces faces = of_puzzles_.faces;
    if (read.rules.find("faces") != service::npos) {
      service::Settings own = settings_;
      service::obey(own, read.rules);
      faces = own.rules.faces;
    }
    nb::list cards;
    for (const std::string& card : service::exact_cards(read.cards, faces)) cards.append(to_number(card));
    return cards;
  }

  /// Unlike the command line, it assumes no target: a trainer's log is not read in time.
  [[nodiscard]] nb::tuple puzzle_of(service::PuzzleRow& read, nb::handle usual_target) const {
    if (!read.target && usual_target.is_none())
      throw service::BadInput("no field holds the target: add one, or use Scorer(target=24)" +
                              read.choices("target-column"));
    return nb::make_tuple(cards_of(read),
                          read.target ? to_number(service::exact_number(*read.target)) : nb::borrow(usual_target),
                          read.game != nullptr ? read.game->name : "", read.rules);
  }

  service::RowReader of_puzzles_;
  service::RowReader of_runs_;
  service::Settings settings_;
};

}  // namespace python
