#include "cli/support/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>

#include "engine/base/atomic_file.hpp"
#include "report/tables/table_fitting.hpp"

namespace pg::cli {
namespace {

std::atomic<bool> status_on_screen = false;
std::string last_words;

// A broken stderr is no reason to lose a run.
void to_stderr(std::string_view text) { write_fully(STDERR_FILENO, text); }

}  // namespace

void show_status(std::string_view text) {
  status_on_screen = true;
  to_stderr(fmt::format("\r{}\033[K", text));
}

void erase_status() {
  if (status_on_screen.exchange(false)) to_stderr("\r\033[K");
}

void say(std::string_view message) {
  std::string line = "posetgame: ";
  for (const char c : message) {
    const auto byte = static_cast<unsigned char>(c);
    line += byte < 0x20 || byte == 0x7f ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
  }
  erase_status();
  to_stderr(line + '\n');
}

void add_to_last_words(std::string_view words) { last_words += words; }

void say_last(std::string_view cause) { say(fmt::format("{}{}", cause, last_words)); }

std::string with_commas(std::uint64_t number) { return grouped_digits(number, ","); }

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

}  // namespace pg::cli
