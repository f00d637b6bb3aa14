#include "python/waiting.hpp"

#include <chrono>
#include <future>
#include <mutex>
#include <string>
#include <thread>

namespace posetgame::python {
namespace {

constexpr std::chrono::milliseconds time_between_checks{100};
constexpr std::chrono::milliseconds time_to_stop{400};

// The library's threads leave their reports here, and the waiting thread takes the last.
class LatestProgress {
 public:
  void put(const Progress& now) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (lock) latest_ = {std::string(now.things), now.done, now.total};
  }

  void tell(const pybind11::object& listener) {
    std::unique_lock lock(mutex_);
    const std::optional<Report> report = std::exchange(latest_, std::nullopt);
    lock.unlock();
    if (report) listener(report->things, report->done, report->total);
  }

 private:
  struct Report {
    std::string things;
    double done;
    double total;
  };

  std::mutex mutex_;
  std::optional<Report> latest_;
};

class RunningCall {
 public:
  RunningCall(std::shared_ptr<Runner> runner, std::function<void(const Runner&)> work)
      : runner_(std::move(runner)) {
    std::packaged_task<void()> task([own = runner_, work = std::move(work)] { work(*own); });
    end_ = task.get_future();
    thread_ = std::thread(std::move(task));
  }
  RunningCall(const RunningCall&) = delete;
  RunningCall& operator=(const RunningCall&) = delete;
  ~RunningCall() {
    runner_->stop();
    if (thread_.joinable()) thread_.detach();
  }

  // When Python exits, it ends a daemon thread that asks for the GIL by unwinding its stack. So no
  // destructor may do the asking, as that of pybind11::gil_scoped_release would.
  bool ends_within(std::chrono::milliseconds time) {
    PyThreadState* const python = PyEval_SaveThread();
    const bool ended = end_.wait_for(time) == std::future_status::ready;
    if (ended) thread_.join();
    PyEval_RestoreThread(python);
    return ended;
  }

  void stop() { runner_->stop(); }
  void throw_any_failure() { end_.get(); }

 private:
  std::shared_ptr<Runner> runner_;
  std::future<void> end_;
  std::thread thread_;
};

}  // namespace

void Notes::put(std::string text) {
  const std::scoped_lock lock(mutex_);
  unheard_.push_back(std::move(text));
}

void Notes::tell(const pybind11::function& listener) {
  std::unique_lock lock(mutex_);
  const std::vector<std::string> texts = std::exchange(unheard_, {});
  lock.unlock();
  for (const std::string& text : texts) listener(pybind11::bytes(text));
}

void wait_for(std::function<void(const Runner&)> work, const Control& control,
              const Waiting& waiting) {
  Limits limits;
  pybind11::object listener = pybind11::none();
  if (!control.empty()) {
    limits = {control[0].cast<int>(), control[1].cast<std::uint64_t>()};
    listener = control[2];
  }
  const auto progress = std::make_shared<LatestProgress>();
  std::function<void(const Progress&)> on_progress;
  if (!listener.is_none()) on_progress = [progress](const Progress& now) { progress->put(now); };

  RunningCall call(std::make_shared<Runner>(limits, std::move(on_progress)), std::move(work));
  for (bool ended = false; !ended;) {
    ended = call.ends_within(time_between_checks);
    try {
      check_signals();
      waiting.meanwhile();
      progress->tell(listener);
    } catch (const pybind11::error_already_set&) {
      call.stop();
      if (!ended) ended = call.ends_within(time_to_stop);
      while (!ended && waiting.work_saves_itself) ended = call.ends_within(time_to_stop);
      throw;
    }
  }
  call.throw_any_failure();
}

}  // namespace posetgame::python
