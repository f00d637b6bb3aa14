// Runs the built program, or any shell command, in a scratch folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pg::testing {

struct Outcome {
  int status = 0;  // 128 + signal if it was killed
  std::string out;
  std::string err;
};

// A temporary folder, removed with its contents.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }
  void write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;
  // A bash command line, run in this folder with the built posetgame first on PATH.
  Outcome run(const std::string& command) const;

 private:
  std::filesystem::path path_;
};

// The same in a folder of its own.
Outcome run(const std::string& command);

std::filesystem::path source_path(const std::string& relative);
// One that tests/plugins/ builds.
std::string plugin_path(const std::string& name);
std::string read_file(const std::filesystem::path& path);
std::vector<std::string> lines_of(const std::string& text);
// The rows of a CSV file under tests/data, less its header.
std::vector<std::vector<std::string>> data_rows(const std::string& name);

}  // namespace pg::testing
