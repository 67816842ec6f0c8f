#include "../files/source.hpp"
#include "../system/console.hpp"
#include "commands.hpp"
#include "reply.hpp"
#include "service/threads.hpp"

namespace cli {

Status finish(const service::Reply& reply, Output& out) {
  console::write(out.take());
  if (out.was_cut()) console::tell("twentyfour: stopped while writing, so the list is not whole");
  if (reply.stopped || out.was_cut()) return Status::gave_up;
  return reply.succeeded ? Status::success : Status::failure;
}

service::Request request_for_hand(Invocation& run) {
  // An argument such as "1 1/2" is one card, and one such as "3, 3" is not.
  std::string cards;
  for (const std::string& word : run.cards) {
    const bool is_mixed = run.cards.size() > 1 && word.find(' ') < word.find('/') && word.find('/') != npos &&
                          service::is_numeral(word) && word.find(',') == npos;
    (cards += cards.empty() ? "" : " ") += is_mixed ? service::exact_number(word) : word;
  }
  if (run.columns.target_last) run.target = service::cut_target(cards, run.settings.rules.faces);
  service::Request request{run.command, run.settings, cards, "", valid_utf8(run.answer.value_or(""))};
  request.target = run.target ? *run.target : request.usual_target("give one with --target");
  return request;
}

Status run_on_hand(Invocation run) {
  if (run.cards.empty()) throw BadInput("give a hand, as in: twentyfour 3 3 8 8, or a file of them with --input");
  if (run.command == Command::check && !run.answer) throw BadInput("give the answer, as in: --answer '8/(3-8/3)'");
  run.settings.runner = service::runner_on(run.threads);
  const Format format = run.format.value_or(Format::text);
  const Layout layout(format, prepare_for(format, run));
  const service::Request request = request_for_hand(run);
  const service::Reply reply = service::ask(request);
  Output out(layout, true);
  out.header();
  write_reply(request, reply, out);
  const std::string hint = reply.succeeded ? "" : service::hint_at_spaces(request.cards);
  if (!hint.empty()) console::tell("twentyfour: " + hint);
  if (reply["counted"].is_true()) {
    console::tell("twentyfour: the count is exact, but only the " + std::to_string(reply["solutions"].size) +
                  " simplest solutions are listed. --memory makes room for more");
  } else if (reply.stopped == tf::Stop::memory) {
    console::tell("twentyfour: the search does not fit in memory. --memory allows more");
  }
  return finish(reply, out);
}

}  // namespace cli
