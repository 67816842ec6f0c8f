// The program around the library makes no difference: not its rounding mode, its traps, or a small stack.
#include <cfenv>

#include "host/results.hpp"
#include "library/support.hpp"

#ifdef __GLIBC__
#include <pthread.h>
#endif

TEST_CASE("no rounding mode changes a result, and it is left as it was") {
  for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    std::fesetround(mode);
    const Strings wrong = host::wrong_results(on_two_threads);
    std::set<int> seen{std::fegetround()};
    tf::for_each_solution({1, 1, 2, 3, 4}, 24, [&](const tf::Expression&) { seen.insert(std::fegetround()); });
    tf::generate(2, {}, [&](const tf::Puzzle&) { seen.insert(std::fegetround()); });
    std::fesetround(FE_TONEAREST);
    CAPTURE(wrong);
    CHECK(wrong.empty());
    CHECK(seen == std::set{mode});
  }
}

#ifdef __GLIBC__
TEST_CASE("no floating-point trap is sprung") {
  std::feclearexcept(FE_ALL_EXCEPT);
  feenableexcept(FE_ALL_EXCEPT);
  const Strings wrong = host::wrong_results();
  const int raised = std::fetestexcept(FE_ALL_EXCEPT);
  fedisableexcept(FE_ALL_EXCEPT);
  CAPTURE(wrong);
  CHECK(wrong.empty());
  CHECK(raised == 0);
}

TEST_CASE("any answer is judged on a stack of 128 KB", "[slow]") {
  static Strings verdicts;
  const auto judge_all = [](void* /*nothing*/) -> void* {
    const auto times = [](std::size_t count, const std::string& piece) {
      std::string text;
      for (; count > 0; --count) text += piece;
      return text;
    };
    const auto judge = [](const std::string& answer, const tf::Hand& hand, const tf::Rules& rules = {}) {
      verdicts.emplace_back(tf::to_string(tf::check(answer, hand, 24, {rules, true}).verdict));
    };
    const tf::Rules everything{.operations = tf::parse_operations("+-*/^r!"), .join = true, .in_order = true};
    const tf::Hand many = tf::parse_hand("24" + times(63, " 0"));
    judge(times(199, "(") + "8/(3-8/3)" + times(199, ")"), {3, 3, 8, 8});
    judge("24" + times(63, "+" + times(99, "-(") + "0" + times(99, ")")), many);
    judge("24" + times(63, "+(0") + times(63, ")"), many);
    judge("24" + times(9, "*" + times(66, "sqrt(") + "1" + times(66, ")!")), tf::parse_hand("24" + times(9, " 1")),
          everything);
    judge("-24 = -24\n" + times(12, "-(-24) = 24\n-24 = -24\n") + "-24 * (-1) = 24", {24, 1}, everything);
    judge("4*6\n" + times(15'000, "1-1+") + "1 = 1", {4, 6});
    judge("no solution", {2, 3, 5, 7, 11, 13, 17, 19, 23, 29});
    return nullptr;
  };
  pthread_attr_t small_stack;
  pthread_attr_init(&small_stack);
  pthread_attr_setstacksize(&small_stack, std::max<std::size_t>(128 << 10, PTHREAD_STACK_MIN));
  pthread_t thread{};
  REQUIRE(pthread_create(&thread, &small_stack, judge_all, nullptr) == 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&small_stack);
  CHECK(verdicts == Strings{"correct", "correct", "correct", "correct", "correct", "correct", "solution_exists"});
}
#endif
