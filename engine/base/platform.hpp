// What Linux and macOS have no common call for. No other source asks which system it is on.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace pg {

// The running program's file, with links followed.
std::filesystem::path program_file();
// Each "NAME=value", and then null.
char** environment_entries();
// What strtod makes of the whole text, if that is in range. libc++ has no from_chars for it.
std::optional<double> double_in_c_locale(const std::string& text);
// Only glibc has such a setting.
void limit_malloc_arenas(int count);

// On Linux a thread counts against the limits for a moment after it is joined.
long this_task_id();
bool task_lingers(long id);

}  // namespace pg
