// The files that this run reads, so that no output takes the place of one.
#pragma once

#include <filesystem>
#include <string>

namespace pg::cli {

// "-" is stdin.
void note_input(const std::string& path);

// Throws InputError if `output` is an input under any name, or a checkpoint. `option` named it.
void refuse_to_replace(const std::filesystem::path& output, const std::string& option = "--output");
// The same for a stdout that the shell has sent to an input.
void refuse_input_on_stdout();

// Whether a signal has asked for a stop, and an input is a pipe, whose end then proves nothing.
// Ctrl-C or a scheduler ends the pipe's writer too, and may reach it first, so this waits a moment.
bool pipe_ended_by_stop();

}  // namespace pg::cli
