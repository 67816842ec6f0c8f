#include "shortage.hpp"

#include "wording.hpp"

namespace service {
namespace {

/// What a hand does that passes the strictest filter.
std::string passes(const tf::Generated& made, const Settings& settings) {
  switch (made.strictest.value_or(tf::Filter::targets)) {
    case tf::Filter::split: return std::string("is in the ") + tf::to_string(settings.generate.split) + " split";
    case tf::Filter::exclude: return "is outside those that are excluded";
    case tf::Filter::require: return "has these cards";
    case tf::Filter::targets: break;
    case tf::Filter::needs_rules: return "needs these rules";
    case tf::Filter::needs_fraction: return "needs a fraction";
    case tf::Filter::unique: return "has exactly one solution";
    case tf::Filter::grade:
      return std::string("is ") + tf::to_string(settings.generate.grade.value_or(tf::Grade::easy)) +
             " with these choices";
    case tf::Filter::difficulty: return "has a score in that range";
    case tf::Filter::whole_steps: return "can be solved in whole numbers";
    case tf::Filter::trace: return "can be solved without passing through a test hand or an excluded one";
  }
  return made.lacks_unsolvable ? "is unsolvable under these rules" : "can make the target under these rules";
}

/// ` (--needs-fraction)`
std::string option_of(const tf::Generated& made, const Settings& settings) {
  const bool is_share = made.lacks_unsolvable && made.strictest == tf::Filter::targets;
  std::string name = is_share ? "unsolvable" : tf::to_string(made.strictest.value_or(tf::Filter::targets));
  std::replace(name.begin(), name.end(), '_', '-');
  return " (" + spelled(name, settings.spelling) + ')';
}

bool has_none(const tf::Generated& made) {
  return !made.out_of_patience && (made.lacks_unsolvable ? made.unsolvable : made.solvable) == 0;
}

/// "about 3 hours"
std::string roughly(double seconds) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  if (seconds > 365 * day) return "more than a year";
  const auto in = [&](double unit, const char* name) {
    return "about " + counted(static_cast<std::uint64_t>(seconds / unit) + 1, name);
  };
  if (seconds > 2 * day) return in(day, "day");
  return seconds > 2 * hour ? in(hour, "hour") : seconds > 2 * minute ? in(minute, "minute") : in(1, "second");
}

}  // namespace

std::string cause(const tf::Generated& made, const Settings& settings) {
  if (!made.obstacle.empty()) return made.obstacle;
  return (has_none(made) ? "no hand " : "hardly any hand ") + passes(made, settings);
}

std::string shortage(const tf::Generated& made, const Settings& settings) {
  if (!made.obstacle.empty()) return "there is no such puzzle, since " + made.obstacle;
  const std::string found =
      settings.generate.unsolvable_share > 0
          ? "one kind ran out at " + std::to_string(made.solvable) + " solvable and " +
                std::to_string(made.unsolvable) + " unsolvable puzzles"
          : (made.solvable == 1 ? "there is only " : "there are only ") + counted(made.solvable, "such puzzle");
  if (!made.strictest) return found + ", since the game has no more";
  return found + (has_none(made) ? ", since no hand " : ", since not every hand ") + passes(made, settings) +
         option_of(made, settings);
}

Lookout::Lookout(const Request& request, tf::GenerateOptions& options) : request_(request) {
  if (request.tell == nullptr) return;
  has_a_puzzle();
  asker_ = std::this_thread::get_id();
  options.progress = [this](const tf::Generated& so_far) { so_far_ = so_far; };
  // One deal of ten cards can take longer than 5 s, so the clock is read from within the searches.
  watch_ = [this, other = options.budget.watch](double done) {
    if (other != nullptr) (*other)(done);
    if (std::this_thread::get_id() == asker_) look();
  };
  options.budget.watch = &watch_;
}

void Lookout::has_a_puzzle() {
  last_puzzle_ = Clock::now();
  next_word_ = last_puzzle_ + std::chrono::seconds(5);
}

void Lookout::look() {
  const Clock::time_point now = Clock::now();
  if (now < next_word_) return;
  next_word_ = now + std::chrono::seconds(30);
  std::string message = "no new puzzle in " + std::to_string((now - last_puzzle_) / std::chrono::seconds(1)) + " s: ";
  constexpr std::uint64_t enough_to_tell = 10;
  const bool knows_cause = so_far_.strictest && so_far_.tried >= enough_to_tell;
  message += knows_cause ? cause(so_far_, request_.settings) + option_of(so_far_, request_.settings)
                         : "each deal takes a long search";
  const auto tried = static_cast<double>(so_far_.tried);
  const auto untried = static_cast<double>(so_far_.untried);
  if (untried > 0)
    message += ". " + percent(std::min(untried / (tried + untried), tried > 0 ? 0.9999 : 1)) + " of the game is left";
  if (tried > 0) {
    const double seconds = std::chrono::duration<double>(now - start_).count();
    message += ", which would take " + roughly(seconds * untried / tried);
  }
  request_.tell(message);
}

}  // namespace service
