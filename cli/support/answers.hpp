// What `solve` is asked about each game, and how it prints the answers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/support/command.hpp"
#include "cli/support/output.hpp"
#include "cli/support/plugin_option.hpp"
#include "cli/support/poset_input.hpp"
#include "report/answers/solution_text.hpp"

namespace pg::cli {

struct AnswerFlags {
  bool outcome = false;
  bool moves = false;
  bool json = false;
  bool csv = false;
  std::vector<std::string> properties;
  PluginOption plugins;

  void declare(Command command);
  // Throws InputError.
  AnswerLayout layout(Play play) const;
};

// Fills in what the layout asks for. If the search throws, all but the result is there.
void answer_poset(Answer& answer, InputPoset input, const AnswerLayout& layout,
                  const SolveOptions& options, const RunControl& control);

// Puts the header before the first answer, and a blank line between two in text.
class AnswerPrinter {
 public:
  AnswerPrinter(Output& output, const AnswerLayout& layout) : output_(output), layout_(layout) {}

  void print(std::string_view answer);
  std::uint64_t printed() const { return printed_; }
  // A table without rows still gets its header.
  void commit();

 private:
  Output& output_;
  const AnswerLayout& layout_;
  std::uint64_t printed_ = 0;
};

}  // namespace pg::cli
