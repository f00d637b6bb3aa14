#include "cli/support/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tbb/global_control.h>

#include <CLI/CLI.hpp>
#include <map>

#include "cli/support/console.hpp"
#include "cli/support/include_folder.hpp"
#include "cli/support/input_files.hpp"
#include "cli/support/progress.hpp"
#include "cli/support/stop_signals.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/machine.hpp"
#include "formats/whole_number.hpp"

namespace pg::cli {
namespace {

// A process has one command line.
std::map<const CLI::App*, Command::Action> actions;
std::optional<std::int64_t> requested_threads;

bool is_positional(const std::string& name) { return !name.starts_with('-'); }

int run_under_control(const Command::Action& action) {
  const RunControl control = {static_cast<int>(requested_threads.value_or(usable_cpus())),
                              &StopSignals::requested(), show_progress};
  std::optional<tbb::global_control> cap;  // nested calls together start no more than that
  if (const int granted = control.thread_count(); granted < control.threads) {
    cap.emplace(tbb::global_control::max_allowed_parallelism, granted);
    if (requested_threads || !progress_is_silenced()) {
      say(fmt::format("using {} of {} threads: the limits on memory or processes allow no more",
                      granted, control.threads));
    }
  }
  const int status = control.run([&] { return action(control); });
  erase_status();
  return status;
}

[[noreturn]] void refuse_missing_command(const CLI::App& app, int argc, char** argv) {
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  const std::string found = argc > 1 ? fmt::format("'{}' is not a command", argv[1]) : "no command";
  throw InputError(fmt::format("{}; use one of {}, or --help", found, fmt::join(names, ", ")));
}

}  // namespace

Command Command::add_command(const std::string& name, const std::string& summary,
                             const std::string& examples, Threads threads) {
  CLI::App* const app = app_->add_subcommand(name, summary);
  app->footer("Examples:\n  " + CLI::detail::find_and_replace(examples, "\n", "\n  "));
  Command command(*app);
  if (threads == Threads::usual_option) {
    command.integer("--threads", "T", requested_threads, 1, most_threads,
                    "Threads to use (default: the CPUs that the process may use)");
  }
  app->add_flag_callback("--quiet,-q", silence_progress, "Show no progress");
  return command;
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
}

void Command::text(const std::string& name, const std::string& placeholder,
                   std::optional<std::string>& value, const std::string& help) {
  const auto store = [&value](const std::string& given) { value = given; };
  app_->add_option_function<std::string>(name, store, help)
      ->type_name(is_positional(name) ? "" : placeholder);
}

void Command::texts(const std::string& name, const std::string& placeholder,
                    std::vector<std::string>& values, const std::string& help) {
  app_->add_option(name, values, help)
      ->type_name(is_positional(name) ? "" : placeholder)
      ->allow_extra_args(is_positional(name));
}

void Command::integer(const std::string& name, const std::string& placeholder,
                      std::optional<std::int64_t>& value, std::int64_t least, std::int64_t most,
                      const std::string& help) {
  const auto store = [=, &value](const std::string& given) {
    value = parse_integer(name, given, least, most);
  };
  app_->add_option_function<std::string>(name, store, help)
      ->type_name(is_positional(name) ? "" : placeholder);
}

void Command::input(const std::string& name, std::optional<std::string>& path,
                    const std::string& help) {
  const auto store = [&path](const std::string& given) { note_input(path.emplace(given)); };
  app_->add_option_function<std::string>(name, store, help)
      ->type_name(is_positional(name) ? "" : "FILE");
}

void Command::output(std::optional<std::string>& path) {
  text("--output,-o", "FILE", path, "Write to FILE, which is replaced only on success");
}

void Command::action(Action run) { actions[app_] = std::move(run); }

int run_command_line(int argc, char** argv, const std::function<void(Command)>& add_commands,
                     const std::function<std::string()>& version) {
  CLI::App app("Census, solver and theory of poset games.", "posetgame");
  app.set_version_flag("--version", version, "Print the versions in use and exit");
  app.add_flag_callback(
      "--include-dir", [] { throw CLI::CallForVersion(include_folder(), 0); },
      "Print the folder for a plug-in's -I and exit");
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
  app.get_formatter()->enable_footer_formatting(false);  // it would break the examples' lines
#endif
  app.require_subcommand(0, 1);
  add_commands(Command(app));
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    if (app.get_subcommands().empty()) refuse_missing_command(app, argc, argv);
    throw InputError(fmt::format("{}; see posetgame {} --help", error.what(),
                                 app.get_subcommands().front()->get_name()));
  }
  if (app.get_subcommands().empty()) refuse_missing_command(app, argc, argv);
  return run_under_control(actions.at(app.get_subcommands().front()));
}

}  // namespace pg::cli
