// Opt-in, because Boost.Multiprecision adds seconds to a compile.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include "definitions.hpp"

namespace twentyfour {

/// An integer type that no puzzle is too large for: `solve<BigInt>(hand, target)`. A puzzle that would fit a machine
/// integer is still searched with one.
using BigInt = boost::multiprecision::cpp_int;

}  // namespace twentyfour
