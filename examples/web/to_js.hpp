// The service's records as JavaScript's objects.
#pragma once

#include <emscripten/val.h>

#include "service/record.hpp"

namespace web {

/// One object with the members of both. Numbers stay text, since JavaScript would round long ones.
emscripten::val to_js(const service::Record& record, const service::Record& more = {});

}  // namespace web
