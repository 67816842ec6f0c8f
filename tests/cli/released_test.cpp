// Runs of earlier releases. A later one may write more keys, and word its messages differently.
#include "support.hpp"

namespace {

using Json = nlohmann::json;

Strings cells(const std::string& line) {
  Strings all(1);
  bool quoted = false;
  for (const char c : line) {
    quoted ^= c == '"';
    c == ',' && !quoted ? void(all.emplace_back()) : all.back().push_back(c);
  }
  return all;
}

Json records(const std::string& output) {
  if (output.starts_with('{')) return Run{0, output, ""}.rows();
  const Strings lines = split(output, '\n');
  Json rows = Json::array();
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const Strings names = cells(lines[0]);
    Json& row = rows.emplace_back();
    for (std::size_t column = 0; column < names.size(); ++column) row[names[column]] = cells(lines[i]).at(column);
  }
  return rows;
}

}  // namespace

TEST_CASE("what each release printed") {
  for (const auto& file : std::filesystem::directory_iterator(TWENTYFOUR_TESTS "/released")) {
    if (file.path().extension() != ".jsonl") continue;
    for (const std::string& line : data_lines("released/" + file.path().filename().string())) {
      const Json recorded = Json::parse(line);
      std::string arguments;
      for (const Json& word : recorded["args"]) arguments += " '" + word.get<std::string>() + "'";
      const Run run = cli(arguments, recorded["stdin"].is_null() ? "" : recorded["stdin"].get<std::string>());
      INFO(arguments << '\n' << run.out);
      CHECK(run.status == recorded["status"]);
      CHECK(holds(records(run.out), records(recorded["stdout"].get<std::string>())));
    }
  }
}
