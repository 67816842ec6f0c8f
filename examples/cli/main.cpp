#include <exception>
#include <functional>
#include <new>

#include "commands/commands.hpp"
#include "service/wording.hpp"
#include "system/console.hpp"

namespace cli {
namespace {

Status start(Invocation run) {
  console::catch_interrupts();
  run.settings.cancel = &console::interrupted();
  // Files and decks count their own progress, of which one search is only a moment.
  const bool is_one_search = !run.input && run.command != Command::census && run.command != Command::generate;
  const std::function<void(double)> watch = [=](double done) {
    is_one_search ? console::progress(done) : console::tick();
  };
  if (console::shows_progress() && run.command != Command::play) run.settings.watch = &watch;
  if (run.command == Command::census) return run_census(std::move(run));
  if (run.command == Command::generate) return run_generate(std::move(run));
  if (run.command == Command::play) return run_play(std::move(run));
  return run.input ? run_on_file(std::move(run)) : run_on_hand(std::move(run));
}

Status report(const std::string& message, Status status) {
  console::tell("twentyfour: " + message);
  return status;
}

/// The library knows no flags, so where it advises something that has one, that is added.
std::string with_flags(std::string message) {
  for (const auto& [advice, flag] : {std::pair<std::string_view, const char*>{"apart from the hand", " (--target)"},
                                     {"allow any cards too", " (--any-cards)"}}) {
    if (const std::size_t at = message.find(advice); at != npos) message.insert(at + advice.size(), flag);
  }
  return message;
}

Status run_and_report(int count, char** arguments) {
  try {
    std::optional<Invocation> run = read_arguments({arguments + 1, arguments + count});
    return run ? start(std::move(*run)) : Status::success;
  } catch (const tf::GaveUp& stop) {
    return report(service::gave_up(stop.reason()), Status::gave_up);
  } catch (const std::bad_alloc&) {
    return report(service::gave_up(tf::Stop::memory), Status::gave_up);
  } catch (const std::exception& fault) {
    return report(with_flags(fault.what()), Status::bad_input);
  }
}

}  // namespace
}  // namespace cli

int main(int count, char** arguments) {
  const cli::Status status = cli::run_and_report(count, arguments);
  cli::console::clear_progress();
  return static_cast<int>(status);
}
