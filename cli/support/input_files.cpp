#include "cli/support/input_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <system_error>
#include <thread>
#include <vector>

#include "census/store/checkpoint_file.hpp"
#include "cli/support/stop_signals.hpp"
#include "engine/base/errors.hpp"

namespace pg::cli {
namespace {

constexpr const char* stdin_path = "/dev/stdin";

std::vector<std::string> input_paths;

bool is_plain_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

// A terminal or /dev/null may well be both.
void refuse_input(const std::filesystem::path& output, const std::string& what) {
  if (!is_plain_file(output)) return;
  for (const std::string& input : input_paths) {
    std::error_code ignored;
    if (!std::filesystem::equivalent(input, output, ignored)) continue;
    throw InputError(
        fmt::format("{} is the same file as the input {}; give the output another name", what,
                    input == stdin_path ? "on stdin" : input));
  }
}

}  // namespace

void note_input(const std::string& path) { input_paths.push_back(path == "-" ? stdin_path : path); }

void refuse_to_replace(const std::filesystem::path& output, const std::string& option) {
  const std::string what = option + ": " + output.string();
  if (is_checkpoint(output)) {
    throw InputError(what + " is a checkpoint; give the output another name");
  }
  refuse_input(output, what);
}

void refuse_input_on_stdout() { refuse_input("/dev/stdout", "stdout"); }

bool pipe_ended_by_stop() {
  constexpr std::chrono::milliseconds signal_lag{20};
  if (std::ranges::all_of(input_paths, is_plain_file)) return false;
  if (!StopSignals::requested()) std::this_thread::sleep_for(signal_lag);
  return StopSignals::requested();
}

}  // namespace pg::cli
