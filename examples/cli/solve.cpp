#include <algorithm>
#include <limits>

#include "command.hpp"
#include "console.hpp"

namespace app {
namespace {

constexpr std::size_t listed_in_text = 50;

struct Result {
  const Settings& settings;
  const Question& question;
  std::optional<Number> reached = std::nullopt;
  tf::BasicSolutions<Int> found = {};
  std::optional<Expression> simplest = std::nullopt;
  bool is_first = false;  // The search stopped at one solution, so there may be more.

  [[nodiscard]] bool complete() const { return found.complete() && !is_first; }
  [[nodiscard]] std::string print(const Expression& solution) const { return tf::to_string(solution, settings.style); }
  [[nodiscard]] std::string equation(const Expression& solution) const {
    return print(solution) + " = " + tf::to_string(reached.value(), settings.style.notation);
  }
  [[nodiscard]] std::vector<std::string> working() const {
    return settings.explain && simplest ? tf::explain(*simplest, settings.style.notation) : std::vector<std::string>{};
  }
};

Result search(const Settings& settings, const Question& question, std::size_t limit) {
  Result result{settings, question};
  const auto& [hand, target, given, answer] = question;
  tf::Options options = given;
  options.limit = std::max<std::size_t>(limit, 1);
  if (settings.first) {
    try {
      if (auto one = tf::solve_one<Int>(hand, target, options)) result.found = {{*one}, 1, std::nullopt};
    } catch (const tf::GaveUp& stop) {
      result.found.stopped = stop.reason();
    }
    result.is_first = result.found.count > 0;
  } else if (!settings.closest) {
    result.found = tf::solve<Int>(hand, target, options);
  }
  if (result.found.count > 0) {
    result.reached = target;
  } else if (settings.closest && !result.found.stopped) {
    auto nearest = tf::closest<Int>(hand, target, options);
    result.reached = nearest.reached;
    result.found = std::move(nearest.solutions);
  }
  result.simplest = result.found.simplest();
  if (limit == 0) result.found.expressions.clear();
  return result;
}

void write_page(const Result& result, Output& out) {
  const auto& [hand, target, options, answer] = result.question;
  const auto& [listed, count, stopped] = result.found;
  if (result.reached != target) {
    out.line(stopped ? "The search " + gave_up(*stopped) + " before it made " + tf::to_string(target) +
                           ". There may still be a solution."
                     : no_solution(hand, target, options.rules));
    if (result.reached)
      out.line((stopped ? "The closest value so far is " : "The closest value is ") + tf::to_string(*result.reached) +
               ':');
  }
  if (!result.simplest) return;
  out.line(result.equation(*result.simplest));
  for (const std::string& step : result.working()) out.line("  " + step);
  if (result.is_first) return;

  const bool lists = count > 1 && !listed.empty();
  out.line("");
  out.line((stopped ? "Incomplete: the search " + gave_up(*stopped) + " after " : "") +
           counted(count, "distinct solution") + (lists ? ", simplest first:" : "."));
  if (!lists) return;
  for (const Expression& solution : listed) out.line("  " + result.equation(solution));
  if (count > listed.size())
    out.line("  ... and " + std::to_string(count - listed.size()) + " more (--all lists them)");
}

void write_lines(const Result& result, Output& out) {
  const std::string start = heading(result.question.hand, result.question.target);
  const auto& [listed, count, stopped] = result.found;
  std::string note = result.is_first ? "the first found" : counted(count, "solution");
  if (result.reached && result.reached != result.question.target)
    note += " for the closest value, " + tf::to_string(*result.reached);
  if (stopped) note += ", then " + gave_up(*stopped);
  for (const std::string& step : result.working()) note += "; " + step;
  if (!result.simplest) return out.line(start + (stopped ? "  # " + gave_up(*stopped) : ": no solution"));
  out.line(start + ": " + result.print(*result.simplest) + "  # " + note);
  for (std::size_t i = 1; i < listed.size(); ++i) out.line(start + ": " + result.print(listed[i]));
}

void write_records(const Result& result, Output& out) {
  const std::vector<std::string> working = result.working();
  const auto& listed = result.found.expressions;
  Record record{{"cards", cards(result.question.hand)},
                {"target", number(result.question.target)},
                {"count", whole(result.found.count)},
                {"complete", boolean(result.complete())}};
  if (result.settings.closest) record.push_back({"reached", result.reached ? number(*result.reached) : Value{}});
  if (result.settings.explain) record.push_back({"steps", list(working, text)});
  if (out.format() == Format::json || out.from_file()) {
    record.push_back({"simplest", text_or_null(result.simplest, result.settings.style)});
    record.push_back(
        {"solutions", list(listed, [&](const Expression& solution) { return text(result.print(solution)); })});
    return out.record(record);
  }
  record.push_back({"solution", {}});
  if (listed.empty()) out.record(record);
  for (const Expression& solution : listed) {
    const auto steps = result.settings.explain ? tf::explain(solution, result.settings.style.notation) : working;
    if (result.settings.explain) record[record.size() - 2].value = list(steps, text);
    record.back().value = text(result.print(solution));
    out.record(record);
  }
}

void suggest_spaces(const Hand& hand) {
  const std::string digits = to_string(hand);
  if (digits.size() < 3 || digits.size() > tf::max_cards || digits.find_first_not_of("0123456789") != std::string::npos)
    return;
  std::string spaced;
  for (const char digit : digits) (spaced += ' ') += digit;
  console::tell("twentyfour: " + digits + " is one card; for " + std::to_string(digits.size()) + " cards, type" +
                spaced);
}

Outcome solve(const Settings& settings, const Question& question, Output& out) {
  std::size_t limit = std::numeric_limits<std::size_t>::max();
  if (out.format() == Format::text && !settings.all) limit = out.from_file() ? 1 : listed_in_text;
  const Result result = search(settings, question, settings.limit.value_or(limit));
  if (out.format() != Format::text) {
    write_records(result, out);
  } else {
    out.from_file() ? write_lines(result, out) : write_page(result, out);
  }
  const bool solved = result.reached == question.target;
  if (!solved && !out.from_file()) suggest_spaces(question.hand);
  return {status_of(solved, result.found.stopped)};
}

}  // namespace

HandCommand solve_command(const Settings& settings, Format format) {
  std::vector<std::string> columns{"cards", "target", "count", "complete"};
  if (settings.closest) columns.emplace_back("reached");
  if (format == Format::csv && !settings.input) {
    columns.emplace_back("solution");
  } else {
    columns.insert(columns.end(), {"simplest", "solutions"});
  }
  if (settings.explain) columns.emplace_back("steps");
  return {columns, solve};
}

}  // namespace app
