// A search lets other Python threads run, and still hears Ctrl-C.
#pragma once

#include <nanobind/nanobind.h>

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <string>
#include <thread>

#include "service/request.hpp"
#include "service/threads.hpp"

namespace python {

/// For a call that may take the GIL, as any that runs Python code may. If the interpreter is exiting by then, Python
/// before 3.14 ends a daemon thread with `pthread_exit`. That unwinds the stack as a foreign exception, which aborts
/// the process at the first destructor or `catch (...)`. So we do what 3.14 does, and let the thread sleep to the end.
template <class Call>
auto unless_exiting(Call call) {
  try {
    return call();
  } catch (const std::exception&) {
    throw;
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

/// Writes a line to `sys.stderr`, from within the work of `without_gil`, on the thread that called that.
inline void tell(const std::string& message) {
  unless_exiting([&] {
    const PyGILState_STATE state = PyGILState_Ensure();
    PySys_FormatStderr("twentyfour: %s\n", message.c_str());
    PyGILState_Release(state);
  });
}

/// Calls `work()`, which must not touch Python. If a signal's handler raises meanwhile, it is cancelled and that is
/// thrown. `settings` are good for nothing else afterwards.
template <class Work>
void without_gil(service::Settings& settings, std::size_t threads, Work work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds pause(50);
  PyThreadState* const state = PyThreadState_Get();
  const auto take_gil = [state] { unless_exiting([state] { PyEval_RestoreThread(state); }); };
  std::atomic<bool> cancel = false;
  std::exception_ptr raised;
  Clock::time_point next_look = Clock::now() + pause;
  const auto look = [&, caller = std::this_thread::get_id()](double /*done*/) {
    if (std::this_thread::get_id() != caller || cancel || Clock::now() < next_look) return;
    take_gil();
    cancel = PyErr_CheckSignals() != 0;
    if (cancel) raised = std::make_exception_ptr(nanobind::python_error());
    PyEval_SaveThread();
    next_look = Clock::now() + pause;
  };
  // Each of these holds at most two pointers, so neither making it nor copying it allocates.
  const std::function<void(double)> watch = std::cref(look);
  settings.cancel = &cancel;
  settings.watch = &watch;
  settings.runner = [&watch, threads](std::size_t count, const twentyfour::Task& task) {
    service::runner_on(threads, [&] { watch(0); })(count, task);
  };

  PyEval_SaveThread();
  try {
    work();
  } catch (...) {
    if (!raised) raised = std::current_exception();
  }
  take_gil();
  if (raised) std::rethrow_exception(raised);
}

}  // namespace python
