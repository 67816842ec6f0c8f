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
    for (std::string line : split(out, '\n')) {
      // What Python writes comes out as it went in, and is no JSON.
      for (const std::string word : {":NaN", ":-Infinity"}) {
        if (const std::size_t at = line.find(word); at != std::string::npos) line.replace(at, word.size(), ":null");
      }
      all.push_back(nlohmann::json::parse(line));
    }
    return all;
  }
};

/// Whether `got` has all that `wanted` has. It may have more keys, and other wording.
inline bool holds(const nlohmann::json& got, const nlohmann::json& wanted) {
  if (wanted.is_array())
    return got.is_array() && std::equal(got.begin(), got.end(), wanted.begin(), wanted.end(), holds);
  if (!wanted.is_object()) return got == wanted;
  for (const auto& [key, value] : wanted.items()) {
    const bool is_wording = key == "message" || key == "reasons" || key == "error" || key == "hints";
    if (!got.contains(key) || !(is_wording || holds(got[key], value))) return false;
  }
  return true;
}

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

/// Each row's verdict, or the line of its error.
inline Strings verdicts(const std::string& file, const std::string& options = "") {
  Strings found;
  for (const auto& row : cli("check --input - --format json " + options, file).rows()) {
    found.push_back(row.contains("error") ? "line " + row["line"].dump() : row["verdict"].get<std::string>());
  }
  return found;
}
