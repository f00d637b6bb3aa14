#include "cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "formats/atomic_file.hpp"

namespace posetgame::cli {
namespace {

constexpr double bar_interval = 0.25;
// Log lines thin out as a run goes on, so that a month's log stays short.
constexpr double least_log_interval = 10;
constexpr double most_log_interval = 600;
constexpr std::size_t bar_width = 20;

bool silenced = false;
std::atomic<bool> bar_on_screen = false;

bool on_terminal() { return ::isatty(STDERR_FILENO) != 0; }

// A broken stderr is no reason to lose a run.
void to_stderr(std::string_view text) { write_fully(STDERR_FILENO, text); }

void erase_bar() {
  if (bar_on_screen.exchange(false)) to_stderr("\r\033[K");
}

}  // namespace

void say(std::string_view message) {
  std::string line = "posetgame: ";
  for (const char c : message) {
    const auto byte = static_cast<unsigned char>(c);
    line += byte < 0x20 || byte == 0x7f ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
  }
  erase_bar();
  to_stderr(line + '\n');
}

void silence_progress() { silenced = true; }
bool progress_is_silenced() { return silenced; }

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string rounded_count(double number) {
  std::string_view prefixes = " kMGTP";
  for (; number >= 999.5 && prefixes.size() > 1; number /= 1000) prefixes.remove_prefix(1);
  if (prefixes.front() == ' ') return fmt::format("{:.0f}", number);
  return fmt::format("{:.3g} {}", number, prefixes.front());
}

std::string duration_text(double seconds) {
  if (seconds < 60) return fmt::format("{:.1f} s", seconds);
  const auto whole = static_cast<std::uint64_t>(std::min(seconds, 1e15));
  if (whole < 3600) return fmt::format("{} min {:02} s", whole / 60, whole % 60);
  if (whole < 86400) return fmt::format("{} h {:02} min", whole / 3600, whole / 60 % 60);
  return fmt::format("{} d {} h", whole / 86400, whole / 3600 % 24);
}

Progress::Progress(std::string things, double already)
    : things_(std::move(things)),
      already_(already),
      next_report_(on_terminal() ? bar_interval : least_log_interval) {}

Progress::~Progress() { erase_bar(); }

double Progress::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Progress::update(double done, double total) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  const double now = seconds();
  if (silenced || !lock || now < next_report_) return;

  const double rate = std::max(done - already_, 0.0) / now;
  const double share = total > 0 ? std::min(done / total, 1.0) : 0;
  std::string text = fmt::format("{} {}, {}/s", rounded_count(done), things_, rounded_count(rate));
  if (total > 0) text = fmt::format("{:.1f}%, {}", 100 * share, text);
  if (total > done && rate > 0) text += ", " + duration_text((total - done) / rate) + " left";

  if (!on_terminal()) {
    next_report_ = now + std::clamp(now / 4, least_log_interval, most_log_interval);
    say(text);
    return;
  }
  next_report_ = now + bar_interval;
  if (total > 0) {
    const std::string filled(std::lround(share * bar_width), '#');
    text = fmt::format("[{:.<{}}] {}", filled, bar_width, text);
  }
  bar_on_screen = true;
  to_stderr("\r" + text + "\033[K");
}

}  // namespace posetgame::cli
