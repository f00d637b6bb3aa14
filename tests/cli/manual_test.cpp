// The manual's examples are what the program prints.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

// A `$` line of a console block with the lines below it, or a block whose fence names a file.
struct Example {
  std::string command, file;
  std::vector<std::string> lines{};
};

std::vector<Example> examples_of(const std::string& page) {
  std::vector<Example> examples;
  bool in_console = false, in_file = false;
  for (const std::string& line : lines_of(read_file(source_path("docs/" + page)))) {
    if (line.starts_with("```")) {
      const std::size_t blank = line.find(' ');
      in_console = line == "```console";
      in_file = blank != std::string::npos;
      if (in_file) examples.push_back({"", line.substr(blank + 1)});
    } else if (in_console && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), ""});
    } else if (in_console && examples.back().command.ends_with('\\')) {
      examples.back().command += "\n" + line;
    } else if (in_console || in_file) {
      examples.back().lines.push_back(line);
    }
  }
  return examples;
}

// A shown line that ends in "..." stands for any line that starts so.
void expect_output(const Example& example, const Outcome& outcome) {
  std::vector<std::string> printed = lines_of(outcome.out + outcome.err);
  for (std::size_t i = 0; i < printed.size() && i < example.lines.size(); ++i) {
    const std::string& shown = example.lines[i];
    if (shown.ends_with("...") && printed[i].starts_with(shown.substr(0, shown.size() - 3))) {
      printed[i] = shown;
    }
  }
  EXPECT_EQ(printed, example.lines) << example.command;
}

// Returns each command's exit status. Without TeX, the commands that need it are passed over.
std::vector<int> follow_page(const std::string& page, const Scratch& folder) {
  std::vector<int> statuses;
  for (const Example& example : examples_of(page)) {
    if (!example.file.empty()) {
      std::string text;
      for (const std::string& line : example.lines) text += line + "\n";
      folder.write(example.file, text);
    } else if (!example.command.starts_with("pdflatex") ||
               run("command -v pdflatex && kpsewhich booktabs.sty").status == 0) {
      const Outcome outcome = folder.run("set -o pipefail; " + example.command);
      expect_output(example, outcome);
      statuses.push_back(outcome.status);
    }
  }
  return statuses;
}

TEST(Manual, SlowTheTutorialRunsAsShown) {
  const Scratch folder;
  const std::vector<int> statuses = follow_page("tutorial.md", folder);
  EXPECT_GE(statuses.size(), 7U);
  EXPECT_EQ(statuses, std::vector<int>(statuses.size(), 0));
  EXPECT_TRUE(folder.read("wins.pdf").starts_with("%PDF"));
  EXPECT_NE(folder.read("report/latex/option_sets_even_moves_0.tex").find("\\begin{tabular}"),
            std::string::npos);
}

TEST(Manual, TheExamplesOfThePapersToolsRunAsShown) {
  EXPECT_GE(follow_page("paper.md", Scratch()).size(), 4U);
}

TEST(Manual, TheExamplesOfTheSolverRunAsShown) {
  EXPECT_GE(follow_page("solver.md", Scratch()).size(), 4U);
}

}  // namespace
}  // namespace pg::testing
