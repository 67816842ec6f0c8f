#include "../support.hpp"

namespace {

std::string table(const tf::Round& round) { return tf::to_string(round.position().values()); }

tf::Round after(tf::Round round, const Strings& lines) {
  for (const std::string& line : lines) {
    const tf::Played played = round.play(line);
    INFO(line << ": " << played.refusal);
    REQUIRE(played);
  }
  return round;
}

/// Small puzzles under any rules, and half of them with a limit on parentheses.
RandomPuzzle round_puzzle(Random& random) {
  const auto toss = [&](int odds) { return random.between(1, odds) == 1; };
  const bool limits = toss(2);
  const bool has_points = toss(5);
  RandomPuzzle made = random.puzzle(2, limits && !has_points ? 4 : 3);
  tf::Rules& rules = made.rules;
  rules.join = toss(3);
  rules.in_order = toss(3);
  (toss(2) ? rules.decimals : rules.repeating) = has_points;
  rules.operations.add &= !rules.operations.subtract || !toss(4);
  if (limits) rules.max_parens = static_cast<std::size_t>(random.between(0, 1));
  rules.unary_minus = !limits && toss(3);
  rules.operations.power = !limits && toss(3);
  rules.operations.factorial = !limits && toss(4);
  if (rules.any_cards && toss(2)) rules.require = tf::Hand{made.hand[0]};
  return made;
}

/// The value of each answer that moves lead to, by trying them all. The judge has the last word on each.
void collect_answers(const tf::Round& round, std::set<tf::Rational>& values) {
  const std::size_t size = round.position().items.size();
  for (std::size_t item = 0; item < size; ++item) {
    const tf::Rational value = round.position().items[item].value;
    if (values.count(value) == 0 && round.is_answer(item)) {
      REQUIRE(tf::check(tf::to_string(round.expression(item)), round.hand(), value, {round.rules()}));
      values.insert(value);
    }
  }
  for (std::size_t pair = 0; pair < size * size; ++pair) {
    for (const tf::Operation operation : tf::detail::all_operations) {
      if (!round.rules().allows(operation)) continue;
      if (tf::Round next = round; next.play(pair / size, operation, pair % size)) collect_answers(next, values);
    }
  }
}

}  // namespace

TEST_CASE("a round is played by typed moves and by numbers, and undone") {
  tf::Round round({3, 3, 8, 8}, 24);
  CHECK((!round.won() && round.has_move() && round.points() == 0 && !round.undo()));
  CHECK(round.hints() == tf::hints({3, 3, 8, 8}));
  CHECK(tf::to_string(round.play("8 / 3").step) == "8 / 3 = 8/3");
  CHECK(table(round) == "3 8/3 8");
  CHECK(round.hints().at(2) == "Start with 3 - 8/3 = 1/3.");
  const tf::Round copy = round;
  CHECK(round.play(0, tf::Operation::subtract, 1));
  CHECK(round.play("<answer>8 \xC3\xB7 (1/3) = 24</answer>"));
  CHECK((round.won() && !round.has_move() && round.points() == 10 && round.history().size() == 3));
  CHECK(tf::to_string(round.expression(0)) == "8 / (3 - 8 / 3)");
  CHECK((round.undo() && !round.won() && round.undo() && round.position() == copy.position()));
  CHECK(after(copy, {copy.hints().at(3)}).won());
  CHECK(has(refusal([] { tf::Round({-1, 2}, 24, tf::Rules::krypto()); }), "breaks the rules"));
}

TEST_CASE("a refused move changes nothing, and says why") {
  tf::Round round({0, 3, 8}, 24, tf::Rules::krypto());
  const std::vector<std::pair<std::string, std::string>> cases{{"9 + 3", "not in the hand"},
                                                               {"3 + 3", "twice"},
                                                               {"8 * 3 = 25", "comes to 24, not 25"},
                                                               {"3 - 8", "whole number"},
                                                               {"3 - 8 + 0", "3 - 8 comes to -5"},
                                                               {"8 / 0", "zero"},
                                                               {"8 ^ 3", "not allow"},
                                                               {"8", "one operation"},
                                                               {"", "one operation"},
                                                               {"no solution", "there is one"},
                                                               {std::string(100'000, '('), "one operation"},
                                                               {std::string(30, '9') + " + 3", "not in the hand"}};
  for (const auto& [typed, why] : cases) {
    const tf::Played played = round.play(typed);
    INFO(typed.substr(0, 40) << ": " << played.refusal);
    CHECK((!played && has(played.refusal, why) && played.next == round.position() && table(round) == "0 3 8"));
  }
  CHECK((!round.play(0, tf::Operation::add, 3) && !round.undo()));
  CHECK(has(tf::Round({4, 6}, 24, {.in_order = true}).play("6 * 4").refusal, "order"));
  CHECK(has(tf::Round({4, 1, 6}, 24, {.in_order = true}).play("4 * 6").refusal, "neighbours"));
  CHECK(has(after(tf::Round({1, 1, 4}, 24, {.join = true}), {"1 + 1"}).play("24").refusal, "not results"));
}

TEST_CASE("a whole answer may use the table or the cards, and is undone at one go") {
  const tf::Round astray = after(tf::Round({3, 3, 8, 8}), {"3 + 8"});
  CHECK(astray.hints() == Strings{"There is no solution from here. Undo a move."});
  for (const std::string answer : {"8/(3-8/3)", "8 / 3 = 8/3; 3 - 8/3 = 1/3; 8 / (1/3) = 24"}) {
    tf::Round round = after(astray, {answer});
    CHECK((round.won() && round.history().size() == 3 && round.undo() && round.position() == astray.position()));
  }
  CHECK(table(after(astray, {"11 + 8 + 3"})) == "22");
  CHECK(table(after(astray, {"3 * 3 + 8 + 8"})) == "25");
  CHECK(has(tf::Round(astray).play("3 * 3").refusal, "twice"));
  CHECK(has(tf::Round(astray).play("(8-3)*(8-3)=24").refusal, "25, not 24"));
  CHECK(has(after(tf::Round({3, 3, 8, 8}, 24, tf::Rules::krypto()), {"8+3"}).play("8/(3-8/3)").refusal, "whole"));
  CHECK(table(after(tf::Round({8, 3, 8, 3}), {"8/3", "8/3"})) == "8/3 8/3");
}

TEST_CASE("a hand with no solution is won by saying so, and a round may run out of moves") {
  tf::Round round = after(tf::Round({1, 1, 1, 1}), {"1 + 1"});
  CHECK(round.hints() == Strings{"There is no solution."});
  CHECK((round.play("No solution.") && round.won() && round.undo() && !round.won() && table(round) == "2 1 1"));
  const std::atomic<bool> cancel = true;
  CHECK_THROWS_AS(round.play("no solution", {.cancel = &cancel}), tf::GaveUp);
  const tf::Rules minus{.steps = tf::Steps::positive, .operations = {false, true, false, false}};
  const tf::Round stuck = after(tf::Round({9, 4, 5}, 8, minus), {"9 - 4"});
  CHECK((!stuck.has_move() && !stuck.solvable() && !stuck.closest()));
}

TEST_CASE("points are for the nearest legal answer so far") {
  tf::Round round({25, 50, 75, 100, 3, 6}, 952, tf::Rules::countdown());
  CHECK((round.play("100 * (3 + 6)") && round.points() == 0));
  CHECK((round.play("900 + 50") && round.points() == 7));
  CHECK(round.closest().value().value() == 953);
  CHECK((round.play("950 - 75") && round.undo() && round.undo() && round.points() == 7));
  CHECK((round.play("((100 + 6) * 3 * 75 - 50) / 25") && round.won() && round.points() == 10));
  CHECK(after(tf::Round({3, 3, 8, 8}), {"8 * 3"}).points() == 0);
  for (const auto& [value, points] : {std::pair(100, 10), {95, 7}, {105, 7}, {106, 5}, {90, 5}, {111, 0}})
    CHECK(tf::points_for(value, 100) == points);
  CHECK(after(tf::Round({24, 5}, 24, {.any_cards = true}), {"24"}).won());
  CHECK(!tf::Round({24, 5}, 24, {.any_cards = true, .require = {5}}).won());
}

TEST_CASE("a round knows what its items are made of") {
  CHECK(after(tf::Round({1, 1, 4}, 24, {.join = true}), {"1 + 1"}).hints().size() == 1);
  const tf::Round sum = after(tf::Round({2, 3, 4}, 20, {.max_parens = 0}), {"2 + 3"});
  CHECK((!sum.solvable() && !after(sum, {"5 * 4"}).won() && sum.closest().value().value() == 9));
  CHECK(after(tf::Round({9, 2, 1}, 8, {.max_parens = 0}), {"2 - 1", "9 - 1"}).won());
  const tf::Rules in_order{.operations = {true, false, true, false}, .in_order = true};
  CHECK(table(after(tf::Round({1, 2, 7, 1, 2}, 19, in_order), {"1 + 2"})) == "3 7 1 2");
  CHECK(table(after(tf::Round({1, 2, 7, 1, 2}, 18, in_order), {"1 + 2"})) == "1 2 7 3");
  CHECK(after(tf::Round({4, 60}, -24, {.decimals = true, .unary_minus = true}), {".4", "2/5 * 60", "-(24)"}).won());
  const tf::Round point = after(tf::Round({4, 4}, 9, {.repeating = true}), {".4"});
  CHECK(point.hints().at(2) == "Start by making .4~.");
  CHECK(after(tf::Round({9, 9}, 1, {.steps = tf::Steps::whole, .join = true, .repeating = true}), {".99~"}).won());
  CHECK(has(refusal([] {
              return tf::is_solvable(tf::Position{{{5, {2, 3}, true, "", "#+#"}}}, 5, {{.max_parens = 1}});
            }),
            "recipe"));
}

TEST_CASE("a numeral on the table may still grow, and the hints can be played") {
  const tf::Rules bars{.join = true, .repeating = true};
  CHECK(after(tf::Round({1, 8, 3}, 60, bars), {".3~"}).solvable());
  const tf::Rules only_times{.operations = {false, false, true, false}, .join = true, .repeating = true};
  CHECK(after(tf::Round({3, 2, 1}, {37, 300}, only_times), {".3~"}).hints().at(3) == ".123~ = 37/300");
  CHECK(after(tf::Round({1, 2, 4, 3, 5}, 65, {.join = true}), {"1+2", "4 * 3"}).solvable());

  Random random(32);
  int played = 0;
  for (int each = 0; each < rounds(1500); ++each) {
    RandomPuzzle puzzle = round_puzzle(random);
    puzzle.rules.repeating |= each % 2 == 0 && puzzle.hand.size() < 4;
    tf::Round round(puzzle.hand, puzzle.target, puzzle.rules);
    const std::vector<tf::Move> first = tf::turns(round.position(), puzzle.target, {puzzle.rules});
    if (first.empty()) continue;
    const tf::Move& move = first[static_cast<std::size_t>(random.between(1, static_cast<int>(first.size())) - 1)];
    if (!move.solvable || !round.play(move.left, move.step.operation, move.right) || round.won()) continue;
    INFO(puzzle.describe() << ", after " << move.step);
    const Strings hints = round.hints();
    REQUIRE(after(round, {hints.at(3)}).won());
    const std::string start = "Start with ";
    if (hints[2].starts_with(start))
      REQUIRE(after(round, {hints[2].substr(start.size(), hints[2].size() - start.size() - 1)}).solvable());
    ++played;
  }
  CHECK(played > rounds(1500) / 20);
}

TEST_CASE("from any position, a round's searches agree with trying every move") {
  Random random(29);
  for (int each = 0; each < rounds(300); ++each) {
    RandomPuzzle puzzle = round_puzzle(random);
    puzzle.rules.unary_minus = puzzle.rules.operations.factorial = false;  // Their moves need never end.
    tf::Round round(puzzle.hand, puzzle.target, puzzle.rules);
    const std::vector<tf::Move> first = tf::turns(round.position(), 0, {puzzle.rules});
    if (first.empty()) continue;
    const tf::Move& move = first[static_cast<std::size_t>(random.between(1, static_cast<int>(first.size())) - 1)];
    REQUIRE(round.play(move.left, move.step.operation, move.right));
    std::set<tf::Rational> values;
    collect_answers(round, values);
    for (int tried = 0; tried < 6; ++tried) {
      const tf::Rational target =
          tried % 2 == 0 || values.empty()
              ? random.between(0, 30)
              : *std::next(values.begin(), random.between(1, static_cast<int>(values.size())) - 1);
      INFO(puzzle.describe() << ", after " << move.step << ", to " << target);
      tf::Round aimed(puzzle.hand, target, puzzle.rules);
      aimed.play(move.left, move.step.operation, move.right);
      REQUIRE(aimed.solvable() == (values.count(target) > 0));
      REQUIRE((aimed.hints().size() > 1) == aimed.solvable());
      if (target.is_integer() && !puzzle.rules.bound()) {
        const std::optional<tf::Expression> nearest = aimed.closest();
        REQUIRE(nearest.has_value() == !values.empty());
        REQUIRE((!nearest || values.count(nearest->value()) > 0));
        for (const tf::Rational& value : values) REQUIRE(abs(value - target) >= abs(nearest->value() - target));
      }
      const auto route = tf::easiest_route(aimed.position(), target, {puzzle.rules});
      for (const tf::Move& next : route.value_or(std::vector<tf::Move>()))
        REQUIRE(aimed.play(next.left, next.step.operation, next.right));
      REQUIRE(aimed.won() == (values.count(target) > 0));
    }
  }
}

TEST_CASE("each listed move can be typed, and so can each solution and its working") {
  Random random(30);
  for (int each = 0; each < rounds(600); ++each) {
    const RandomPuzzle puzzle = round_puzzle(random);
    INFO(puzzle.describe());
    tf::Round round(puzzle.hand, puzzle.target, puzzle.rules);
    for (int played = 0; played < 3; ++played) {
      const std::vector<tf::Move> moves = tf::moves(round.position(), puzzle.target, {puzzle.rules});
      REQUIRE(round.has_move() == !moves.empty());
      if (moves.empty()) break;
      const tf::Move& move = moves[static_cast<std::size_t>(random.between(1, static_cast<int>(moves.size())) - 1)];
      INFO(move.step);
      REQUIRE(round.play(tf::to_string(move.step)));
      REQUIRE((round.won() || round.history().back().step == move.step));
      REQUIRE((round.solvable() || !move.solvable));
    }
    for (const tf::Expression& solution : tf::solve(puzzle.hand, puzzle.target, {puzzle.rules, {}, 5}).expressions) {
      std::string working;
      for (const std::string& line : tf::explain(solution)) working += line + '\n';
      REQUIRE(after(round, {tf::to_string(solution)}).won());
      REQUIRE((working.empty() || after(round, {working}).won()));
    }
  }
}

TEST_CASE("the last moves of the ordinary game are judged as the plain search judges them") {
  Random random(31);
  for (int each = 0; each < rounds(500); ++each) {
    const RandomPuzzle puzzle = random.puzzle(2, 4);
    INFO(puzzle.describe());
    for (const tf::Move& move : tf::moves(puzzle.hand, puzzle.target, {puzzle.rules}))
      REQUIRE(move.solvable == tf::is_solvable(move.next, puzzle.target, plainly({puzzle.rules})));
  }
}

TEST_CASE("under house rules, the easiest route keeps to small numbers where it can") {
  const tf::Rules rules{.operations = tf::parse_operations("+-*/^r!"), .join = true};
  const auto route = tf::easiest_route(tf::Position::of({4, 11, 12, 12}), 24, rules).value();
  for (const tf::Move& move : route) CHECK(move.step.result <= 24);
  CHECK(route.back().step.result == 24);
  // Only 15! / 14! will do.
  CHECK(
      tf::easiest_route(tf::Position::of({14, 15}), 15, tf::Rules{.operations = tf::parse_operations("/!")})->size() ==
      3);
}

TEST_CASE("a fault of the rules names its option") {
  const auto option = [](const tf::Hand& hand, const tf::Rules& rules) -> std::string {
    try {
      tf::validate(hand, 24, rules);
    } catch (const tf::InvalidPuzzle& fault) {
      return fault.option();
    }
    return "no fault";
  };
  CHECK(option({3, 8}, {.any_cards = true, .require = {5}}) == "require");
  CHECK(option({3, 8}, {.any_cards = true, .require = {3, 8}, .max_cards = 1}) == "require");
  CHECK(option({3, 8}, {.any_cards = true, .min_cards = 3}) == "min-cards");
  CHECK(option({3, 8}, {.unary_minus = true, .max_parens = 1}) == "max-parens");
  CHECK(option({}, {}).empty());
}
