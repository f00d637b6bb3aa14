#include "engine/property/plugin_call.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <vector>

namespace pg {
namespace {

// Text for a signal handler, which must not allocate. What does not fit is left out.
class FixedText {
 public:
  FixedText& operator<<(char c) {
    if (size_ < bytes_.size()) bytes_[size_++] = c;
    return *this;
  }
  FixedText& operator<<(std::string_view text) {
    for (const char c : text) *this << c;
    return *this;
  }
  std::string_view view() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, 2048> bytes_{};
  std::size_t size_ = 0;
};

// The adjacency matrix row by row, six bits to a byte.
void append_hasse_diagram(FixedText& text, const PluginCall& call) {
  const auto put = [&](int six_bits) { text << static_cast<char>(63 + six_bits); };
  const int size = std::clamp(call.poset.size, 0, max_plugin_size);
  std::array<std::uint64_t, max_plugin_size> covered = call.below;
  for (int e = 0; e < size; ++e) {
    for (int d = 0; d < e; ++d)
      covered[e] &= (call.below[e] >> d & 1) != 0 ? ~call.below[d] : ~0ULL;
  }
  text << '&';
  if (size > 62) {
    for (const int six_bits : {63, 0, size / 64}) put(six_bits);
  }
  put(size % 64);
  for (int first = 0; first < size * size; first += 6) {
    int six_bits = 0;
    for (int at = first; at < first + 6; ++at) {
      six_bits = 2 * six_bits + (at < size * size ? covered[at % size] >> at / size & 1 : 0);
    }
    put(six_bits);
  }
}

struct FatalSignal {
  int number;
  std::string_view name;
  struct sigaction earlier {};
};

std::array<FatalSignal, 6> fatal_signals = {{{SIGSEGV, "SIGSEGV"},
                                             {SIGBUS, "SIGBUS"},
                                             {SIGFPE, "SIGFPE"},
                                             {SIGILL, "SIGILL"},
                                             {SIGTRAP, "SIGTRAP"},
                                             {SIGABRT, "SIGABRT"}}};
std::atomic<void (*)(std::string_view)> crash_reporter = nullptr;
thread_local const PluginCall* call_in_hand = nullptr;

void on_fatal_signal(int number) {
  const FatalSignal& fatal = *std::ranges::find(fatal_signals, number, &FatalSignal::number);
  if (const PluginCall* const call = call_in_hand) {
    static std::atomic<bool> reported = false;
    if (reported.exchange(true)) {
      ::sleep(1);  // while the first thread to crash ends the process
    } else {
      FixedText text;
      text << call->function().title << " crashed with " << fatal.name << " on the poset ";
      append_hasse_diagram(text, *call);
      crash_reporter.load()(text.view());
    }
  }
  ::sigaction(number, &fatal.earlier, nullptr);
  std::raise(number);
}

// After an endless recursion, the handler needs a stack of its own.
class SignalStack {
 public:
  SignalStack() {
    stack_t stack{};
    if (::sigaltstack(nullptr, &stack) != 0 || (stack.ss_flags & SS_DISABLE) == 0) return;
    bytes_.resize(1 << 16);
    stack.ss_sp = bytes_.data();
    stack.ss_size = bytes_.size();
    stack.ss_flags = 0;
    ::sigaltstack(&stack, nullptr);
  }
  SignalStack(const SignalStack&) = delete;
  SignalStack& operator=(const SignalStack&) = delete;
  ~SignalStack() {
    stack_t stack{};
    if (bytes_.empty() || ::sigaltstack(nullptr, &stack) != 0 || stack.ss_sp != bytes_.data())
      return;
    stack.ss_flags = SS_DISABLE;
    ::sigaltstack(&stack, nullptr);
  }

 private:
  std::vector<std::byte> bytes_;
};

}  // namespace

PluginCall::PluginCall(const PluginFunction& function) : function_(function) {
  if (crash_reporter.load(std::memory_order_relaxed) != nullptr) {
    thread_local const SignalStack stack;
  }
  call_in_hand = this;
}

PluginCall::~PluginCall() { call_in_hand = nullptr; }

std::string PluginCall::digraph6() const {
  FixedText text;
  append_hasse_diagram(text, *this);
  return std::string(text.view());
}

void report_plugin_crashes(void (*report)(std::string_view message)) {
  void (*none)(std::string_view) = nullptr;
  if (!crash_reporter.compare_exchange_strong(none, report)) return;
  struct sigaction action {};
  action.sa_handler = on_fatal_signal;
  action.sa_flags = SA_ONSTACK;
  for (FatalSignal& fatal : fatal_signals) ::sigaction(fatal.number, &action, &fatal.earlier);
}

}  // namespace pg
