#include <twentyfour/detail/ranking/shortlist.hpp>

#include "library/searches.hpp"

TEST_CASE("a shortlist has the simplest of all that it and those merged into it were given") {
  Random random(15);
  for (int round = 0; round < rounds(100); ++round) {
    const std::size_t limit = round % 5 == 0 ? SIZE_MAX : static_cast<std::size_t>(random.between(0, 400));
    detail::Meter meter(tf::Budget{});
    detail::Shortlist all(limit, meter);
    std::set<std::pair<std::size_t, detail::Code>> given;
    for (int part = 0; part < 3; ++part) {
      detail::Shortlist own(limit, meter);
      for (int left = random.between(0, 2) * random.between(0, 400); left > 0; --left) {
        const detail::Complexity complexity{4, static_cast<std::size_t>(random.between(0, 5))};
        const detail::Code code = std::to_string(random.between(0, 999999)) + detail::Code(left % 2 == 0 ? 0 : 20, 'x');
        if (given.emplace(complexity.rank(), code).second) own.add({complexity, code});
      }
      all.merge(std::move(own));
    }
    Strings expected;
    for (const auto& each : given) expected.push_back(each.second);
    expected.resize(std::min(limit, given.size()));
    Strings listed;
    all.each([&](detail::CodeView code) { listed.emplace_back(code); });
    REQUIRE((all.count() == given.size() && listed == expected));
  }
}
