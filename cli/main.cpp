// Runs one command, and turns each kind of failure into its message and exit status.
#include <fcntl.h>
#include <fmt/format.h>
#include <tbb/version.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <new>
#include <string_view>

#include "census/kernel/kernel.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/console.hpp"
#include "cli/support/output.hpp"
#include "cli/support/remedies.hpp"
#include "cli/support/stop_signals.hpp"
#include "engine/base/atomic_file.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/machine.hpp"
#include "engine/base/platform.hpp"
#include "engine/base/run_control.hpp"
#include "engine/base/version.hpp"
#include "engine/poset/nauty.hpp"

namespace pg::cli {
namespace {

void add_all_commands(Command program) {
  add_census_command(program);
  add_merge_command(program);
  add_status_command(program);
  add_enumerate_command(program);
  add_sample_command(program);
  add_solve_command(program);
  add_factor_command(program);
  add_reduce_command(program);
  add_draw_command(program);
  add_convert_command(program);
  add_verify_command(program);
  add_find_command(program);
  add_report_command(program);
  add_bench_command(program);
}

std::string version_text() {
  return fmt::format("posetgame {}\nnauty {}\noneTBB {}\ninstruction set {}", program_version(),
                     nauty_version(), TBB_runtime_version(), instruction_set());
}

// A closed standard descriptor would be given to the next file opened, which would then get our
// messages. Opened the wrong way round, its stand-in fails just as it did.
void occupy_standard_descriptors() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(descriptor, F_GETFD) < 0)
      ::open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

int end_by_signal() {
  say_last(fmt::format("stopped by {}", StopSignals::signal_name()));
  return StopSignals::exit_status();
}

// Under a limit on mapped memory, malloc's arenas get an eighth of what is left.
void cap_malloc_arenas() {
  if (const auto room = mappable_memory()) {
    const std::uint64_t arenas =
        std::min<std::uint64_t>(*room / 8 / malloc_arena_bytes, most_threads);
    limit_malloc_arenas(1 + static_cast<int>(arenas));
  }
  note_capped_malloc_arenas();
}

int fail_with(int status, std::string_view message) {
  if (StopSignals::explains_errors() && status != 1) return end_by_signal();
  say_last(message);
  return status;
}

const std::terminate_handler usual_terminate = std::get_terminate();

// A limit can tighten after the threads were counted, and oneTBB then throws on a thread of its
// own, where nothing can catch it. Every file is whole at any moment, so it is safe just to leave.
[[noreturn]] void end_on_uncaught_exception() {
  static std::mutex first_only;
  first_only.lock();
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_alloc&) {
    write_fully(STDERR_FILENO, "posetgame: out of memory\n");
    std::_Exit(3);
  } catch (const std::exception& error) {
    if (std::string_view(error.what()).starts_with("pthread_create")) {
      write_fully(STDERR_FILENO, "posetgame: cannot start a thread; give fewer --threads\n");
      std::_Exit(3);
    }
  } catch (...) {
    // The usual handler names it.
  }
  usual_terminate();
  std::abort();
}

}  // namespace
}  // namespace pg::cli

int main(int argc, char** argv) {
  using namespace pg;
  cli::occupy_standard_descriptors();
  cli::cap_malloc_arenas();
  std::set_terminate(cli::end_on_uncaught_exception);
  // A closed pipe and a file size limit become errors that write() reports.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    if (const char* name = std::getenv("POSETGAME_INSTRUCTION_SET")) choose_instruction_set(name);
    return cli::run_command_line(argc, argv, cli::add_all_commands, cli::version_text);
  } catch (const cli::ClosedPipe&) {
    return 128 + SIGPIPE;
  } catch (const Stopped&) {
    return cli::end_by_signal();
  } catch (const CheckError& error) {
    return cli::fail_with(1, error.what());
  } catch (const InputError& error) {
    return cli::fail_with(2, cli::with_options(error.message()));
  } catch (const std::bad_alloc&) {
    return cli::fail_with(3, "out of memory");
  } catch (const std::exception& error) {
    return cli::fail_with(3, error.what());
  }
}
