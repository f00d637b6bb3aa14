#include "report/drawing/picture_program.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <vector>

#include "engine/base/atomic_file.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/platform.hpp"
#include "engine/base/silent_input.hpp"

namespace pg {
namespace {

[[noreturn]] void fail_to_draw(std::string_view what, int error) {
  throw ResourceError(fmt::format("{}: {}", what, std::generic_category().message(error)));
}

// A nameless file stands in for each pipe, so that neither process can block the other.
class Spool {
 public:
  Spool() {
    if (file_ == nullptr) fail_to_draw("cannot make a temporary file to draw with", errno);
  }
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;
  ~Spool() { std::fclose(file_); }

  int descriptor() const { return ::fileno(file_); }

  void fill(std::string_view text) const {
    if (!write_fully(descriptor(), text))
      fail_to_draw("cannot write a temporary file to draw with", errno);
    ::lseek(descriptor(), 0, SEEK_SET);
  }

  std::string text() const {
    std::string text;
    std::rewind(file_);
    for (int c = std::fgetc(file_); c != EOF; c = std::fgetc(file_)) text += static_cast<char>(c);
    return text;
  }

 private:
  std::FILE* file_ = std::tmpfile();
};

std::vector<char*> environment_for_drawing() {
  // Without the first, cairo 1.18 compresses the date of a PDF, where it cannot be taken out. The
  // date's length, and so the file's, depends on the second.
  std::vector<char*> environment = {const_cast<char*>("CAIRO_DEBUG_PDF=1"),
                                    const_cast<char*>("TZ=UTC0")};
  for (char** entry = environment_entries(); *entry != nullptr; ++entry) {
    // Only some versions of Graphviz heed the epoch, and they add a second date for it.
    const std::string_view setting = *entry;
    if (!setting.starts_with("TZ=") && !setting.starts_with("SOURCE_DATE_EPOCH="))
      environment.push_back(*entry);
  }
  environment.push_back(nullptr);
  return environment;
}

using Streams = std::array<Spool, 3>;  // stdin, stdout, stderr

// It is killed unless it has been waited for.
class ChildProcess {
 public:
  ChildProcess(PictureProgram& program, const Streams& streams) {
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; ++i) {
      ::posix_spawn_file_actions_adddup2(&actions, streams[i].descriptor(), i);
    }
    // At Ctrl-C, dot would write its unfinished layout and report success.
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigmask(&attributes, &blocked);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    const std::array<char*, 3> arguments = {const_cast<char*>(program.file), program.option.data(),
                                            nullptr};
    const int error = ::posix_spawnp(&id_, program.file, &actions, &attributes, arguments.data(),
                                     environment_for_drawing().data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
      fail_to_draw(fmt::format("drawing needs {} on PATH, and cannot run it", program.name), error);
    }
  }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() {
    if (id_ == 0) return;
    ::kill(id_, SIGKILL);
    while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  // Waits for its end.
  bool succeeds() {
    int status = 0;
    await([&] { return ::waitpid(id_, &status, WNOHANG) != 0; });
    id_ = 0;
    return status == 0;
  }

 private:
  pid_t id_ = 0;
};

}  // namespace

std::string output_of(PictureProgram program, std::string_view input) {
  const Streams streams;
  streams[0].fill(input);
  if (!ChildProcess(program, streams).succeeds()) {
    throw ResourceError(
        fmt::format("{} failed to draw: {}", program.name, streams[2].text().substr(0, 300)));
  }
  return streams[1].text();
}

}  // namespace pg
