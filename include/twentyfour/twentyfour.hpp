// twentyfour solves the 24 game and its relatives exactly.
//
//     const auto found = twentyfour::solve({3, 3, 8, 8}, 24);
//     for (const twentyfour::Expression& e : found) std::cout << e << '\n';   // 8 / (3 - 8 / 3)
//
// core.hpp is the same call with no accelerator, and the place to start reading.
//
// Every function is safe to call from many threads, does no I/O, and throws `InvalidPuzzle` at a request that it cannot
// answer exactly. Each takes its integer type as a template argument: std::int64_t unless you name another, such as
// `BigInt` from <twentyfour/big_int.hpp>. Nothing in the namespace `detail` is API.
#pragma once

// What you can ask.
#include "census.hpp"         // census(deck, targets): how many hands of a game make each target
#include "check.hpp"          // check(answer, hand, target): the verdict on anyone's answer
#include "closest.hpp"        // closest(hand, target): the nearest value that can be made
#include "core.hpp"           // core::solve(hand, target): the plain design, which defines every result
#include "generate.hpp"       // generate(count, options): different puzzles from a seed
#include "hint.hpp"           // hints(hand, target), easiest_route(position, target)
#include "position.hpp"       // is_solvable(hand or position), moves(hand or position), play(position, ...)
#include "rate.hpp"           // rate(hand, target): how hard people find it
#include "round.hpp"          // Round(hand, target): a game, move by move
#include "same_solution.hpp"  // same_solution(a, b, level)
#include "solve.hpp"          // solve(hand, target), solve_one, solve_simplest, count_solutions, for_each_solution
#include "targets.hpp"        // targets(hand, range): all that a hand can make
#include "trace.hpp"          // trace(puzzle, seed): the log of a depth-first search
#include "validate.hpp"       // validate(hand, target, rules): only whether a puzzle is refused

// Text, in and out.
#include "format.hpp"   // to_string(expression, style)
#include "names.hpp"    // to_string(Steps::whole), parse_name<Steps>("whole")
#include "parse.hpp"    // parse_hand("A J 3/4"), parse_number("0.5"), parse_expression("4 * 6")
#include "steps.hpp"    // steps(expression), explain(expression)
#include "streams.hpp"  // std::cout << hand, std::format("{}", step)
#include "style.hpp"    // Style, Notation, Parentheses

// The values that these take and return.
#include "budget.hpp"      // Budget
#include "deck.hpp"        // Deck
#include "errors.hpp"      // InvalidPuzzle, Overflow
#include "expression.hpp"  // Expression
#include "game.hpp"        // Game
#include "hand.hpp"        // Hand
#include "judgement.hpp"   // Judgement, CheckOptions
#include "move.hpp"        // Position, Played, Move
#include "operation.hpp"   // Operation, Operations, Kind
#include "options.hpp"     // Options, Engine
#include "range.hpp"       // Range
#include "rational.hpp"    // Rational
#include "rules.hpp"       // Rules, Distinct
#include "runner.hpp"      // Runner
#include "searchable.hpp"  // Searchable
#include "solutions.hpp"   // Solutions
#include "stop.hpp"        // Stop, GaveUp
#include "verdict.hpp"     // Verdict
#include "version.hpp"     // TWENTYFOUR_VERSION
