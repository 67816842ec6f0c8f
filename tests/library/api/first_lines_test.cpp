// What people write first, before they have read the reference.
#include <iterator>
#include <list>
#include <unordered_set>

#include "../support.hpp"

// The views of libstdc++ 12 do not compile with clang 14.
#if !defined(__clang__) || __clang_major__ >= 16
#include <ranges>

TEST_CASE("a hand is made from any view") {
  const auto is_odd = [](int card) { return card % 2 == 1; };
  CHECK(tf::solve(std::views::iota(1, 5)).count == 4);
  CHECK(tf::Hand(std::views::iota(1) | std::views::filter(is_odd) | std::views::take(3)) == tf::Hand{1, 3, 5});
  static_assert(std::ranges::random_access_range<tf::Solutions>);
}
#endif

TEST_CASE("solutions are a range, and results can be printed and tested") {
  std::ostringstream out;
  for (auto& each : tf::solve({3, 3, 8, 8})) out << each << "; ";
  out << tf::solve({4, 6}).simplest() << "; " << tf::solve_one({1, 1});
  CHECK(out.str() == "8 / (3 - 8 / 3); 4 * 6; none");
  const tf::Solutions some = tf::solve({1, 2, 3, 4}, 10, {.limit = 5});
  CHECK((some.size() == 5 && some.count == 18 && some[0] == some.simplest() && !some.empty()));
  CHECK(tf::solve({1, 1}).empty());
  CHECK((tf::check("4 * 6", {4, 6}) && !tf::check("4 + 6", {4, 6}) && tf::check("no solution", {1, 1})));
  CHECK((tf::is_solvable({3, 3, 8, 8}) && tf::is_solvable(std::vector{3, 8}, 11) && !tf::is_solvable({1, 1})));
}

TEST_CASE("rules or a game will do wherever options are taken") {
  const tf::Hand tiles{3, 8, 100};
  constexpr tf::Rules countdown = tf::Rules::countdown();
  CHECK((tf::solve(tiles, 24, countdown).count == 1 && tf::solve(tiles, 24, {}).empty()));
  CHECK(tf::solve(tiles, 24, tf::Game::countdown()).count == 1);
  CHECK((tf::solve_one(tiles, 24, countdown) && tf::solve_simplest(tiles, 24, countdown)));
  CHECK((tf::count_solutions(tiles, 24, countdown) == 1 && tf::closest(tiles, 25, countdown).reached == 24));
  CHECK(tf::for_each_solution(tiles, 24, countdown, [](const tf::Expression&) {}).count == 1);
  CHECK((tf::check("3 * 8", tiles, 24, countdown) && tf::rate(tiles, 24, countdown)));
  CHECK((tf::is_solvable(tiles, 24, countdown) && tf::hints(tiles, 24, countdown).size() == 4));
  CHECK((tf::moves(tiles, 24, countdown).size() == 9 && tf::targets(tiles, {24, 24}, countdown).reached.size() == 1));
  CHECK(tf::census(tf::Deck::classic(), {24, 24}, tf::Rules::krypto()).solvable == 1346);
  const tf::Game& game = tf::parse_game("countdown");
  const tf::Puzzle dealt = tf::generate(1, game).at(0);
  const tf::Puzzle spelled = tf::generate(1, {game.deck(), game.targets, game.rules}).at(0);
  CHECK((dealt.cards.size() == 6 && dealt.cards == spelled.cards && dealt.target == spelled.target));
  CHECK(game.name == std::string("countdown").c_str());
}

TEST_CASE("hands and required cards come from any container") {
  const std::list<int> cards{3, 3, 8, 8};
  CHECK(tf::Hand(cards.begin(), std::next(cards.begin(), 3)) == tf::Hand{3, 3, 8});
  std::istringstream typed("4 6");
  CHECK(tf::Hand(std::istream_iterator<int>(typed), std::istream_iterator<int>()) == tf::Hand{4, 6});
  CHECK(std::unordered_set<tf::Hand>{{3, 8}, {8, 3}, {3, 8}, {tf::Rational(6, 2), 8}}.size() == 2);
  const std::vector<unsigned> wanted{6};
  CHECK(texts(tf::solve({3, 8, 6, 4}, 24, {{.any_cards = true, .require = wanted, .max_cards = 2}})) ==
        Strings{"4 * 6"});
  CHECK_THROWS_AS(tf::RequiredCards(std::vector{UINT64_MAX}), tf::Overflow);
}

TEST_CASE("an operation is found by each sign that the library prints or reads for it") {
  for (const tf::Operation operation : tf::detail::all_operations) {
    if (tf::detail::flag_of(operation) == nullptr) continue;
    for (const tf::Notation notation : {tf::Notation::ascii, tf::Notation::unicode})
      CHECK(tf::parse_name<tf::Operation>(tf::detail::sign_of(operation, notation)) == operation);
    CHECK(tf::parse_name<tf::Operation>(tf::detail::row_of(operation).letters.substr(0, 1)) == operation);
  }
  for (const char* other : {"", " ", "%", "* x"})
    CHECK_THROWS_AS(tf::parse_name<tf::Operation>(other), tf::InvalidPuzzle);
}

TEST_CASE("the library's exceptions name no flag of the command line") {
  CHECK(!has(refusal([] { tf::solve({2, 4}, 24, {{.min_cards = 2}}); }), "--"));
  CHECK(!has(refusal([] { tf::parse_hand("[3, 3, 8, 8] 24"); }), "--"));
}

TEST_CASE("a puzzle in braces may leave out its trace") {
  const tf::Hand hand{4, 6};
  const std::vector<tf::Puzzle> sheet{{hand, 24, {}, {}}};
  CHECK(sheet.at(0).cards == hand);
  CHECK(sheet.at(0).trace.empty());
}
