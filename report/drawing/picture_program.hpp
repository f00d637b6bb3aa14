// Runs a program that draws. No shell and no named file is involved.
#pragma once

#include <string>
#include <string_view>

namespace pg {

struct PictureProgram {
  std::string_view name;  // for messages
  const char* file;       // without a slash, it is looked for on PATH
  std::string option;
};

// What it writes to stdout, given `input` on stdin. Throws ResourceError. An OnSilentInput can
// end the wait, and the program with it.
std::string output_of(PictureProgram program, std::string_view input);

}  // namespace pg
