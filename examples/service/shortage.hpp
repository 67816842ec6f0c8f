// Why `generate` finds too few puzzles, in words: at its end, and while it is still looking.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <thread>

#include "request.hpp"

namespace service {

/// "no hand is fiendish with these choices". It names no option, so a form can put it under the field.
std::string cause(const tf::Generated& made, const Settings& settings);

/// "there are only 0 such puzzles, since no hand is fiendish with these choices (--grade)"
std::string shortage(const tf::Generated& made, const Settings& settings);

/// Says through `Request::tell` what is holding `generate` up, after 5 s with no new puzzle and then every 30 s.
class Lookout {
 public:
  /// Hooks itself into the options, so it must outlive their use.
  Lookout(const Request& request, tf::GenerateOptions& options);
  Lookout(const Lookout&) = delete;
  Lookout& operator=(const Lookout&) = delete;

  void has_a_puzzle();

 private:
  using Clock = std::chrono::steady_clock;

  void look();

  const Request& request_;
  std::thread::id asker_;
  std::function<void(double)> watch_;
  tf::Generated so_far_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_puzzle_;
  Clock::time_point next_word_;
};

}  // namespace service
