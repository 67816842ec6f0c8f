// The ways to run: on a hand in the arguments, on a file of hands, on a deck, or as a game.
#pragma once

#include <cstdint>

#include "../files/output.hpp"
#include "../invocation.hpp"
#include "service/service.hpp"

namespace cli {

/// The program's exit status.
enum class Status : std::uint8_t { success, failure, bad_input, gave_up };

/// Writes the rest of a run's one reply.
Status finish(const service::Reply& reply, Output& out);

/// For the hand, the target and the answer in the arguments. It refers to the settings of `run`.
service::Request request_for_hand(Invocation& run);

Status run_on_hand(Invocation run);
/// On all threads, with the results in the order of the rows.
Status run_on_file(Invocation run);
Status run_census(Invocation run);
Status run_generate(Invocation run);
Status run_play(Invocation run);

}  // namespace cli
