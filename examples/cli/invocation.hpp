// What the arguments ask for: the service's settings, and where hands come from and results go.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "files/format.hpp"
#include "service/request.hpp"

namespace cli {

using service::Command;

struct Invocation {
  Command command = Command::solve;
  service::Settings settings;
  std::size_t threads = 1;

  std::vector<std::string> cards;
  std::optional<std::string> target;
  std::optional<std::string> answer;

  std::optional<std::string> input;
  std::vector<std::string> excluded;
  std::string encoding = "utf-8";
  std::string rows;
  service::Columns columns;

  std::optional<Format> format;
  bool all = false;
  bool has_answers = true;
};

/// Nothing if the arguments only asked for help or the version, which has been printed. Throws `BadInput`.
std::optional<Invocation> read_arguments(std::vector<std::string> arguments);

}  // namespace cli
