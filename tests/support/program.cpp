#include "tests/support/program.hpp"

#include <sys/wait.h>

#include <boost/tokenizer.hpp>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace pg::testing {

namespace fs = std::filesystem;

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "posetgame-test-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void Scratch::write(const std::string& name, const std::string& text) const {
  std::ofstream(path_ / name, std::ios::binary) << text;
}

std::string Scratch::read(const std::string& name) const { return read_file(path_ / name); }

Outcome Scratch::run(const std::string& command) const {
  const Scratch capture;
  const std::string program_folder = fs::path(POSETGAME_PROGRAM).parent_path();
  capture.write("script", "cd '" + path_.string() + "'\nPATH='" + program_folder + "':$PATH\n" +
                              command + "\n");
  const std::string line =
      "cd '" + capture.path().string() + "'; bash script </dev/null >out 2>err";
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), capture.read("out"),
          capture.read("err")};
}

Outcome run(const std::string& command) { return Scratch().run(command); }

fs::path source_path(const std::string& relative) {
  return fs::path(POSETGAME_SOURCE_DIR) / relative;
}

std::string plugin_path(const std::string& name) { return POSETGAME_PLUGINS "/" + name + ".so"; }

std::string read_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::vector<std::vector<std::string>> data_rows(const std::string& name) {
  const boost::escaped_list_separator<char> csv("", ",", "\"");
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : lines_of(read_file(source_path("tests/data/" + name)))) {
    const boost::tokenizer<boost::escaped_list_separator<char>> cells(line, csv);
    rows.emplace_back(cells.begin(), cells.end());
  }
  rows.erase(rows.begin());
  return rows;
}

}  // namespace pg::testing
