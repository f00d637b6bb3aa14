#include "python/waiting.hpp"

#include <unistd.h>

#include <chrono>
#include <future>
#include <list>
#include <mutex>
#include <string>
#include <thread>

namespace posetgame::python {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds time_between_checks{100};
constexpr std::chrono::milliseconds time_to_stop{400};
constexpr std::chrono::milliseconds time_to_stop_at_exit{2000};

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

// A call's thread. Only who has the GIL may join it.
class Call {
 public:
  Call(std::shared_ptr<Runner> runner, std::function<void(const Runner&)> work, bool saves_itself)
      : runner_(std::move(runner)), saves_itself_(saves_itself) {
    std::packaged_task<void()> task([own = runner_, work = std::move(work)] { work(*own); });
    end_ = task.get_future();
    thread_ = std::thread(std::move(task));
  }

  void stop() const { runner_->stop(); }
  bool saves_itself() const { return saves_itself_; }
  bool ends_by(Clock::time_point time) const {
    return end_.wait_until(time) == std::future_status::ready;
  }
  std::shared_future<void> join() {
    thread_.join();
    return end_;
  }

  void abandon() { abandoned_ = true; }
  bool join_if_abandoned_and_ended() {
    if (!abandoned_ || !ends_by(Clock::now())) return false;
    join();
    return true;
  }

 private:
  std::shared_ptr<Runner> runner_;
  bool saves_itself_;
  bool abandoned_ = false;
  std::shared_future<void> end_;
  std::thread thread_;
};

// All that have not been joined, under the GIL. It is never destroyed, as daemon threads may
// look at theirs to the last. A forked child has none of its parent's threads, and starts anew.
std::list<Call>& unjoined_calls() {
  static std::list<Call>* all = nullptr;
  static pid_t process = 0;
  if (const pid_t now = ::getpid(); std::exchange(process, now) != now) all = new std::list<Call>;
  return *all;
}

void forget_abandoned_calls() {
  unjoined_calls().remove_if([](Call& call) { return call.join_if_abandoned_and_ended(); });
}

// When Python exits, it ends a daemon thread that asks for the GIL by unwinding its stack. The
// destructors further up would touch Python's objects without the GIL, so the thread stays here.
struct DaemonTrap {
  bool is_set = true;
  ~DaemonTrap() {
    while (is_set) ::pause();
  }
};

bool ends_within(const Call& call, std::chrono::milliseconds time) {
  PyThreadState* const python = PyEval_SaveThread();
  const bool ended = call.ends_by(Clock::now() + time);
  PyEval_RestoreThread(python);
  return ended;
}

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

  std::list<Call>& all = unjoined_calls();
  const auto call = all.emplace(all.end(), std::make_shared<Runner>(limits, std::move(on_progress)),
                                std::move(work), waiting.work_saves_itself);
  DaemonTrap trap;
  bool ended = false;
  try {
    while (!ended) {
      ended = ends_within(*call, time_between_checks);
      check_signals();
      waiting.meanwhile();
      progress->tell(listener);
    }
  } catch (const std::exception&) {
    call->stop();
    if (!ended) ended = ends_within(*call, time_to_stop);
    while (!ended && call->saves_itself()) ended = ends_within(*call, time_to_stop);
    trap.is_set = false;
    call->abandon();
    forget_abandoned_calls();
    throw;
  }
  trap.is_set = false;
  const std::shared_future<void> end = call->join();
  all.erase(call);
  forget_abandoned_calls();
  end.get();
}

void end_all_calls() {
  for (const Call& call : unjoined_calls()) call.stop();
  const Clock::time_point deadline = Clock::now() + time_to_stop_at_exit;
  for (Call& call : unjoined_calls()) {
    if (call.saves_itself() || call.ends_by(deadline)) call.join();
  }
}

}  // namespace posetgame::python
