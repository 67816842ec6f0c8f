// A search lets other Python threads run, and still hears Ctrl-C.
#pragma once

#include <nanobind/nanobind.h>

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <optional>
#include <thread>

#include "service/request.hpp"
#include "service/threads.hpp"

namespace python {

/// Calls `work()`, which must not touch Python. If a signal's handler raises meanwhile, it is cancelled and that is
/// thrown. `settings` are good for nothing else afterwards.
template <class Work>
void without_gil(service::Settings& settings, std::size_t threads, Work work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds pause(50);
  std::atomic<bool> cancel = false;
  std::exception_ptr raised;
  Clock::time_point next_look = Clock::now() + pause;
  const std::function<void(double)> watch = [&, caller = std::this_thread::get_id()](double /*done*/) {
    if (std::this_thread::get_id() != caller || cancel || Clock::now() < next_look) return;
    const nanobind::gil_scoped_acquire gil;
    next_look = Clock::now() + pause;
    if (PyErr_CheckSignals() == 0) return;
    raised = std::make_exception_ptr(nanobind::python_error());
    cancel = true;
  };
  settings.cancel = &cancel;
  settings.watch = &watch;
  settings.runner = service::runner_on(threads, [&] { watch(0); });
  try {
    const nanobind::gil_scoped_release released;
    work();
  } catch (...) {
    if (!raised) throw;
  }
  if (raised) std::rethrow_exception(raised);
}

}  // namespace python
