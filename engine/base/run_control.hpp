// The one way to give a long call its threads, to stop it and to follow its progress.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <string_view>
#include <type_traits>

namespace pg {

struct Progress {
  std::string_view things;  // what is counted: "posets", "positions"
  double done = 0;
  double total = 0;  // 0 if unknown
};

// A call was asked to stop, and has no result.
struct Stopped : std::exception {
  const char* what() const noexcept override { return "stopped on request"; }
};

// A long call takes one of these last, and hands it on to the calls that it makes.
struct RunControl {
  // 0 is the CPUs that the process may use, or the threads of the call that this one is inside.
  int threads = 0;
  // May be set from any thread or a signal handler.
  const std::atomic<bool>* stop = nullptr;
  // Called often, and from any thread. An exception that it throws ends the call.
  std::function<void(const Progress&)> on_progress{};

  // Fewer than `threads` if the limits on memory or on tasks leave no room for them all.
  int thread_count() const;
  bool stop_requested() const { return stop != nullptr && stop->load(std::memory_order_relaxed); }
  void throw_if_stopped() const {
    if (stop_requested()) throw Stopped();
  }
  void report(const Progress& progress) const {
    if (on_progress) on_progress(progress);
  }
  // For a part of the work whose own count would mean nothing to the caller.
  RunControl without_progress() const { return {threads, stop}; }

  // Calls work() where oneTBB's algorithms use these threads. Nesting costs next to nothing.
  template <class Work>
  std::invoke_result_t<Work> run(const Work& work) const {
    if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
      run_on_threads(std::cref(work));
    } else {
      std::optional<std::invoke_result_t<Work>> result;
      run_on_threads([&] { result.emplace(work()); });
      return std::move(*result);
    }
  }

 private:
  void run_on_threads(const std::function<void()>& work) const;
};

// The address space that malloc reserves for each thread. Under `ulimit -v` a thread counts as that
// much, unless the program has capped malloc's arenas and says so before its first long call.
inline constexpr std::uint64_t malloc_arena_bytes = 64 << 20;
void note_capped_malloc_arenas();

}  // namespace pg
