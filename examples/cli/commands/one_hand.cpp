#include "../system/console.hpp"
#include "commands.hpp"
#include "reply.hpp"

namespace cli {
namespace {

void suggest_spaces(const std::string& digits) {
  if (digits.size() < 3 || digits.size() > tf::max_cards || digits.find_first_not_of("0123456789") != std::string::npos)
    return;
  std::string spaced;
  for (const char digit : digits) (spaced += ' ') += digit;
  console::tell("twentyfour: " + digits + " is one card; for " + std::to_string(digits.size()) + " cards, type" +
                spaced);
}

}  // namespace

Status run_on_hand(Invocation run) {
  if (run.cards.empty()) throw BadInput("give a hand, as in: twentyfour 3 3 8 8, or a file of them with --input");
  if (run.command == Command::check && !run.answer) throw BadInput("give the answer, as in: --answer '8/(3-8/3)'");
  const Format format = run.format.value_or(Format::text);
  const Layout layout(format, prepare_for(format, run));
  service::Request request{run.command, run.settings, "", run.target.value_or("24"), run.answer.value_or("")};
  for (const std::string& word : run.cards) (request.cards += request.cards.empty() ? "" : " ") += word;

  const service::Reply reply = service::ask(request);
  Output out(layout, true);
  out.header();
  write_reply(request, reply, out);
  if (run.command == Command::solve && !reply.succeeded) suggest_spaces(to_string(reply["cards"]));
  console::write(out.take());
  return status_of(reply);
}

}  // namespace cli
