#include <exception>
#include <new>

#include "batch.hpp"
#include "command.hpp"
#include "console.hpp"

namespace app {
namespace {

HandCommand hand_command(const Settings& settings, Format format) {
  if (settings.command == "check") return check_command();
  if (settings.command == "hint") return hint_command(settings, format);
  if (settings.command == "rate") return rate_command();
  if (settings.command == "targets") return targets_command(format);
  return solve_command(settings, format);
}

Status run_on_arguments(const Settings& settings) {
  if (settings.cards.empty()) throw BadInput("give a hand, as in: twentyfour 3 3 8 8, or a file of them with --input");
  if (settings.command == "check" && !settings.answer) throw BadInput("give the answer, as in: --answer '8/(3-8/3)'");
  std::string typed;
  for (const std::string& word : settings.cards) (typed += typed.empty() ? "" : " ") += word;
  const Question question{tf::parse_hand<Int>(typed), tf::parse_number<Int>(settings.target),
                          options_of(settings, game_of(settings)), settings.answer.value_or("")};

  const Format format = settings.format.value_or(Format::text);
  const HandCommand command = hand_command(settings, format);
  const Layout layout(format, command.columns);
  Output out(layout, true);
  out.header();
  const Status status = command.run(settings, question, out).status;
  console::write(out.take());
  return status;
}

Status run(const Settings& settings) {
  console::catch_interrupts();
  if (settings.command == "census") return run_census(settings);
  if (settings.command == "generate") return run_generate(settings);
  if (!settings.input) return run_on_arguments(settings);
  Lines lines(*settings.input, settings.encoding);
  Rows rows(lines, settings.columns);
  const Format format = settings.format.value_or(rows.format());
  return run_batch(settings, hand_command(settings, format), lines, rows, format);
}

Status report(const std::string& message, Status status) {
  console::tell("twentyfour: " + message);
  return status;
}

Status run_and_report(int count, char** arguments) {
  try {
    const std::optional<Settings> settings = read_arguments({arguments + 1, arguments + count});
    return settings ? run(*settings) : Status::success;
  } catch (const tf::GaveUp& stop) {
    return report(gave_up(stop.reason()), Status::gave_up);
  } catch (const std::bad_alloc&) {
    return report(gave_up(tf::Stop::memory), Status::gave_up);
  } catch (const std::exception& fault) {
    return report(fault.what(), Status::bad_input);
  }
}

}  // namespace
}  // namespace app

int main(int count, char** arguments) {
  const app::Status status = app::run_and_report(count, arguments);
  app::console::clear_progress();
  return static_cast<int>(status);
}
