// The service in integers of any size. Only wide.cpp sees their type, which takes seconds to compile.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "service.hpp"

namespace service::wide {

Reply reply(const Request& request, const tf::Options& options);
std::string exact_number(std::string_view typed);
/// Nothing if the number is not one that `Whole` holds. That is `std::int64_t` or `std::uint64_t`.
template <class Whole>
std::optional<Whole> whole_number(std::string_view typed);
double rounded_number(std::string_view typed);
std::vector<std::string> exact_cards(std::string_view typed, tf::Faces faces);

}  // namespace service::wide
