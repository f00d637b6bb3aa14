// The commands. Each has a file of its own.
#pragma once

#include "cli/support/command.hpp"

namespace pg::cli {

void add_census_command(Command program);
void add_merge_command(Command program);
void add_status_command(Command program);
void add_enumerate_command(Command program);
void add_sample_command(Command program);
void add_solve_command(Command program);
void add_factor_command(Command program);
void add_reduce_command(Command program);
void add_draw_command(Command program);
void add_convert_command(Command program);
void add_verify_command(Command program);
void add_find_command(Command program);
void add_report_command(Command program);
void add_bench_command(Command program);

}  // namespace pg::cli
