// The script carries its data, and goes to gnuplot's stdin. No shell and no named file is involved.
#include "report/drawing/gnuplot.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <system_error>
#include <vector>

#include "engine/base/atomic_file.hpp"
#include "engine/base/errors.hpp"

namespace pg {
namespace {

[[noreturn]] void fail_to_plot(std::string_view what, int error) {
  throw ResourceError(fmt::format("{}: {}", what, std::generic_category().message(error)));
}

// A nameless file stands in for each pipe, so that neither process can block the other.
class Spool {
 public:
  Spool() {
    if (file_ == nullptr) fail_to_plot("cannot make a temporary file for gnuplot", errno);
  }
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;
  ~Spool() { std::fclose(file_); }

  int descriptor() const { return ::fileno(file_); }

  void fill(std::string_view text) const {
    if (!write_fully(descriptor(), text)) fail_to_plot("cannot write gnuplot's script", errno);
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

}  // namespace

std::string run_gnuplot(std::string_view script) {
  const std::array<Spool, 3> streams;  // stdin, stdout, stderr
  streams[0].fill(script);
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; ++i) {
    ::posix_spawn_file_actions_adddup2(&actions, streams[i].descriptor(), i);
  }
  std::string program = "gnuplot";
  std::string no_startup_files = "--default-settings";
  const std::array<char*, 3> arguments = {program.data(), no_startup_files.data(), nullptr};
  // Without this, cairo 1.18 compresses the date of a PDF, where it cannot be taken out.
  std::string plain_pdf = "CAIRO_DEBUG_PDF=1";
  std::vector<char*> environment = {plain_pdf.data()};
  for (char** entry = environ; *entry != nullptr; ++entry) environment.push_back(*entry);
  environment.push_back(nullptr);
  pid_t child = 0;
  const int error = ::posix_spawnp(&child, program.c_str(), &actions, nullptr, arguments.data(),
                                   environment.data());
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail_to_plot("plotting needs gnuplot on PATH, and cannot run it", error);

  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  if (status != 0) {
    throw ResourceError("gnuplot failed to draw a plot: " + streams[2].text().substr(0, 300));
  }
  return streams[1].text();
}

bool gnuplot_writes_pdf() {
  return run_gnuplot("set print '-'\nprint GPVAL_TERMINALS\n").find(" pdfcairo ") !=
         std::string::npos;
}

}  // namespace pg
