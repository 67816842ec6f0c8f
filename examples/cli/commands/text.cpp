#include "text.hpp"

#include <algorithm>
#include <sstream>

#include "service/wording.hpp"

namespace cli {
namespace {

using service::at;
using service::counted;
using service::gave_up;
using service::Reply;
using service::Request;

std::uint64_t count_of(const Value& number) { return std::stoull(number.content); }

/// `3 3 8 8 -> 24`
std::string heading(const Record& record) {
  return to_string(at(record, "cards")) + " -> " + at(record, "target").content;
}

void solve_page(const Request& request, const Reply& reply, Output& out) {
  const std::string& target = reply["target"].content;
  if (!reply.succeeded) {
    out.line(reply["out_of_reach"].is_true() ? service::no_solution(to_string(reply["cards"]), target, request.rules())
                                             : "The search " + gave_up(reply.stopped.value()) + " before it made " +
                                                   target + ". There may still be a solution.");
    if (reply["out_of_reach"].is_true() && reply.stopped)
      out.line("The search for the closest value " + gave_up(*reply.stopped) + '.');
    if (!reply["reached"].is_blank())
      out.line((reply.stopped ? "The closest value so far is " : "The closest value is ") + reply["reached"].content +
               ':');
  }
  if (reply["simplest"].is_blank()) return;
  const std::string equals = " = " + reply["value"].content;
  out.line(reply["simplest"].content + equals);
  for (std::size_t i = 0; i < reply["steps"].size; ++i) out.line("  " + reply["steps"].item(i).content);
  if (reply["first"].is_true()) return;

  const Value& listed = reply["solutions"];
  const std::uint64_t count = count_of(reply["count"]);
  const bool lists = listed.size > 1;
  out.line("");
  const bool is_counted = !reply.stopped || reply["counted"].is_true();
  out.line((!is_counted ? "Incomplete: the search " + gave_up(*reply.stopped) + " after " : "") +
           counted(count, "distinct solution") + (lists ? ". The others, simplest first:" : "."));
  if (!lists) return;
  std::size_t shown = 1;
  for (; shown < listed.size && out.has_time(shown, listed.size); ++shown)
    out.line("  " + listed.item(shown).content + equals);
  if (count > shown)
    out.line("  ... and " + std::to_string(count - shown) +
             (reply["counted"].is_true() ? " more, which do not fit in memory"
              : request.settings.limit   ? " more (--all lists them)"
                                         : " more"));
}

/// What follows "no solution" on a line that may be read again.
std::string bound_comment(const Request& request) {
  return request.rules().bound() ? std::string("  #") + tf::within_bound(request.rules()) : "";
}

void solve_lines(const Request& request, const Reply& reply, Output& out) {
  const std::string start = heading(reply.record);
  if (reply["simplest"].is_blank())
    return out.line(start + (reply["out_of_reach"].is_true() ? ": no solution" + bound_comment(request) : "") +
                    (reply.stopped ? "  # " + gave_up(*reply.stopped) : ""));
  std::string note = reply["first"].is_true() ? (request.settings.simplest ? "the simplest" : "the first found")
                                              : counted(count_of(reply["count"]), "solution");
  if (!reply.succeeded) note += " for the closest value, " + reply["reached"].content;
  if (!reply.succeeded) note += tf::within_bound(request.rules());
  if (reply.stopped) note += ", then " + gave_up(*reply.stopped);
  if (reply["steps"].size > 0) note += "; " + to_string(reply["steps"]);
  out.line(start + ": " + reply["simplest"].content + "  # " + note);
  const Value& listed = reply["solutions"];
  for (std::size_t i = 1; i < listed.size && out.has_time(i, listed.size); ++i)
    out.line(start + ": " + listed.item(i).content);
}

std::size_t characters(std::string_view utf8) {
  return static_cast<std::size_t>(
      std::count_if(utf8.begin(), utf8.end(), [](char byte) { return (byte & 0xC0) != 0x80; }));
}

/// The line of the answer that holds the fault, with the fault marked under it.
void underline(std::string_view answer, std::size_t position, std::size_t length, Output& out) {
  const std::size_t start = answer.substr(0, position).rfind('\n') + 1;
  const std::string_view line = answer.substr(start, answer.find('\n', position) - start);
  if (length == 0 || line.size() > 200) return;
  out.line("  " + std::string(line));
  out.line(std::string(2 + characters(line.substr(0, position - start)), ' ') +
           std::string(characters(line.substr(position - start, length)), '^'));
}

/// What there is to say about a hand, after the hand itself if it is one of a file's.
void remark(const Reply& reply, const std::string& text, Output& out) {
  out.line(out.from_file() ? heading(reply.record) + "  # " + text : text);
}

void check(const Reply& reply, Output& out) {
  remark(reply, reply["verdict"].content + ": " + reply["message"].content, out);
  if (!reply.succeeded && !out.from_file())
    underline(reply["answer"].content, count_of(reply["position"]), count_of(reply["length"]), out);
}

void hints(const Reply& reply, Output& out) {
  const Value& all = reply["hints"];
  for (std::size_t i = out.from_file() ? all.size - 1 : 0; i < all.size; ++i) remark(reply, all.item(i).content, out);
  if (!out.from_file() && reply["has_more"].is_true())
    out.line("(--level " + std::to_string(all.size + 1) + " says more)");
}

void moves(const Request& request, const Reply& reply, Output& out) {
  out.line(heading(reply.record) + (reply.succeeded ? " is in reach" : " is out of reach") +
           tf::within_bound(request.rules()));
  for (std::size_t i = 0; i < reply.rows.size; ++i) {
    const Value move = reply.rows.item(i);
    out.line((move["solvable"].is_true() ? "  good      " : "  dead end  ") + move["move"].content + ", leaving " +
             to_string(move[move["position"].is_blank() ? "remaining" : "position"]));
  }
}

std::string rating(const Record& record) {
  return at(record, "grade").content + ' ' + at(record, "difficulty").content;
}

void rate(const Reply& reply, Output& out) {
  Value reasons = reply["reasons"];
  reasons.content = ", ";
  remark(reply, (reply.succeeded ? rating(reply.record) : "unrated") + ": " + to_string(reasons), out);
}

void targets(const Request& request, const Reply& reply, Output& out) {
  const std::string hand = to_string(reply["cards"]);
  for (std::size_t i = 0; i < reply.rows.size && out.has_time(i, reply.rows.size); ++i) {
    const Value row = reply.rows.item(i);
    out.line(hand + " -> " + row["target"].content + ": " +
             row[request.settings.first ? "solution" : "simplest"].content);
  }
  std::string summary = "# " + hand + " makes " + reply["count"].content + " of " + reply["targets"].content +
                        (reply["targets"].content == "1" ? " target" : " targets") + tf::within_bound(request.rules());
  if (reply.stopped) summary += ", then the search " + gave_up(*reply.stopped);
  const Value& missing = reply["missing"];
  for (std::size_t i = 0; i < std::min<std::size_t>(missing.size, 100); ++i)
    summary += (i == 0 ? "; not " : " ") + missing.item(i).content;
  out.line(summary + (missing.size > 100 ? " ..." : ""));
}

std::string padded(const std::string& cell) {
  return std::string(10 - std::min<std::size_t>(cell.size(), 9), ' ') + cell;
}

void census(const Request& request, const Reply& reply, Output& out) {
  out.line(padded("target") + padded("hands") + padded("chance"));
  for (std::size_t i = 0; i < reply.rows.size && out.has_time(i, reply.rows.size); ++i) {
    const Value row = reply.rows.item(i);
    out.line(padded(row["target"].content) + padded(row["solvable"].content) +
             padded(reply["percents"].item(i).content));
  }
  out.line("");
  if (reply.stopped)
    out.line("Incomplete: the census " + gave_up(*reply.stopped) + ", so these are not all the hands.");
  out.line(counted(count_of(reply["hands"]), "hand") + ". " + service::rules_in_words(request.rules()));
  out.line(reply["solvable"].content + " of " + counted(count_of(reply["games"]), "game") +
           " can be solved: " + reply["percent"].content + " of deals from the deck.");
  if (reply.rows.size > 1) out.line(counted(count_of(reply["perfect_hands"]), "hand") + " can make every target.");
}

}  // namespace

void write_text(const Request& request, const Reply& reply, Output& out) {
  using service::Command;
  switch (request.command) {
    case Command::solve: return out.from_file() ? solve_lines(request, reply, out) : solve_page(request, reply, out);
    case Command::check: return check(reply, out);
    case Command::hint: return request.settings.moves ? moves(request, reply, out) : hints(reply, out);
    case Command::rate: return rate(reply, out);
    case Command::targets: return targets(request, reply, out);
    case Command::census: return census(request, reply, out);
    case Command::generate:
    case Command::play: return;  // These write as they go.
  }
}

void write_puzzle_text(const Request& request, const Record& puzzle, Output& out) {
  const Value& solution = at(puzzle, "simplest");
  std::string note = at(puzzle, "grade").is_blank() ? "" : rating(puzzle);
  if (const Value& steps = at(puzzle, "steps"); steps.size > 0) note += (note.empty() ? "" : "; ") + to_string(steps);
  const std::string key = solution.is_blank() ? "no solution" + bound_comment(request) : solution.content;
  const bool has_key =
      std::any_of(puzzle.begin(), puzzle.end(), [](const Field& each) { return each.name == "simplest"; });
  out.line(heading(puzzle) + (has_key ? ": " + key : "") + (note.empty() ? "" : "  # " + note));
  // As comments, so that the text can still be read back.
  std::istringstream prompt(at(puzzle, "prompt").content);
  for (std::string line; std::getline(prompt, line);) out.line("  # " + line);
  const Value& trace = at(puzzle, "trace");
  for (std::size_t i = 0; i < trace.size; ++i) out.line("  # " + trace.item(i).content);
}

}  // namespace cli
