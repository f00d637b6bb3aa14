// How a command declares its options. This is the program's whole view of CLI11.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/run_control.hpp"

namespace CLI {
class App;
}

namespace pg::cli {

inline constexpr int most_threads = 4096;

// A name with dashes ("--output,-o") is an option, and one without ("FILE") is positional.
// Variables must outlive the command line: keep them in a struct that the action shares.
class Command {
 public:
  explicit Command(CLI::App& app) : app_(&app) {}

  enum class Threads { usual_option, own_option };

  // Every command takes --threads and --quiet. `examples` has one command line a line.
  Command add_command(const std::string& name, const std::string& summary,
                      const std::string& examples, Threads threads = Threads::usual_option);

  void flag(const std::string& name, bool& value, const std::string& help);
  // `placeholder` stands for the value in the help: FILE, N, ...
  void text(const std::string& name, const std::string& placeholder,
            std::optional<std::string>& value, const std::string& help);
  // An option that may be repeated, or any number of positional arguments.
  void texts(const std::string& name, const std::string& placeholder,
             std::vector<std::string>& values, const std::string& help);
  void integer(const std::string& name, const std::string& placeholder,
               std::optional<std::int64_t>& value, std::int64_t least, std::int64_t most,
               const std::string& help);
  // A file that the command reads, and so never writes.
  void input(const std::string& name, std::optional<std::string>& path, const std::string& help);
  // The usual --output FILE.
  void output(std::optional<std::string>& path);

  // Returns the exit status. The control has --threads, shows progress, and stops at a signal
  // while a StopSignals lives.
  using Action = std::function<int(const RunControl&)>;
  void action(Action run);

 private:
  CLI::App* app_;
};

// Parses the arguments and runs the command that they name.
int run_command_line(int argc, char** argv, const std::function<void(Command)>& add_commands,
                     const std::function<std::string()>& version);

}  // namespace pg::cli
