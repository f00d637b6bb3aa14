// What Linux and macOS have no common call for. No other source asks which system it is on.
#pragma once

#include <filesystem>

namespace pg {

// The running program's file, with links followed.
std::filesystem::path program_file();
// Each "NAME=value", and then null.
char** environment_entries();
// As std::strtod in the "C" locale, whichever locale the process has.
double strtod_in_c_locale(const char* text, char** end);
// Only glibc has such a setting.
void limit_malloc_arenas(int count);

// On Linux a thread counts against the limits for a moment after it is joined.
long this_task_id();
bool task_lingers(long id);

}  // namespace pg
