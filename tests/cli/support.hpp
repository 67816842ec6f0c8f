#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "library/support.hpp"

struct Run {
  int status;
  std::string out;
  std::string err;

  [[nodiscard]] std::vector<nlohmann::json> rows() const {
    std::vector<nlohmann::json> all;
    for (const std::string& line : split(out, '\n')) all.push_back(nlohmann::json::parse(line));
    return all;
  }
};

/// Runs a shell command in which `twentyfour` is the program under test.
inline Run shell(const std::string& command, const std::string& input = "") {
  const auto folder = std::filesystem::temp_directory_path() / ("twentyfour-test-" + std::to_string(getpid()));
  std::filesystem::create_directory(folder);
  std::ofstream(folder / "in", std::ios::binary) << input;
  const int status = std::system(
      ("cd '" + folder.string() + "'; PATH='" TWENTYFOUR_PROGRAMS "':$PATH; (" + command + ") <in >out 2>err").c_str());
  const auto read = [&](const char* name) {
    std::ostringstream text;
    text << std::ifstream(folder / name).rdbuf();
    return text.str();
  };
  Run run{WEXITSTATUS(status), read("out"), read("err")};
  std::filesystem::remove_all(folder);
  return run;
}

inline Run cli(const std::string& arguments, const std::string& input = "") {
  return shell("twentyfour " + arguments, input);
}
