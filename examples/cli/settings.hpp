// Everything that the command line can ask for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <twentyfour/generate.hpp>
#include <twentyfour/style.hpp>
#include <vector>

#include "columns.hpp"

namespace app {

namespace tf = twentyfour;

struct Settings {
  std::string command;
  std::vector<std::string> cards;
  std::string target = "24";

  // The game, and changes to its rules.
  std::optional<std::string> game;
  std::optional<tf::Steps> steps;
  std::optional<tf::Operations> operations;
  bool any_cards = false;
  tf::Distinct distinct = tf::Distinct::reordering;

  std::optional<Format> format;
  tf::Style style;
  std::optional<std::string> input;
  std::string encoding = "utf-8";
  Columns columns;

  std::size_t threads = 1;
  std::optional<double> timeout;
  std::size_t megabytes = 1024;

  // solve
  std::optional<std::size_t> limit;
  bool all = false;
  bool first = false;
  bool closest = false;
  bool explain = false;

  // check
  std::optional<std::string> answer;
  bool unary_minus = false;

  // hint
  std::size_t level = 1;
  bool moves = false;

  // targets, census and generate
  std::optional<tf::Range> targets;
  std::optional<tf::Range> card_range;
  std::optional<std::size_t> hand_size;
  std::optional<std::size_t> copies;
  std::uint64_t count = 10;
  tf::GenerateOptions generate;
};

/// Nothing if the arguments only asked for help or the version, which has been printed. Throws `BadInput`.
std::optional<Settings> read_arguments(std::vector<std::string> arguments);

}  // namespace app
