#include "cli/support/census_support.hpp"

#include <fmt/format.h>

#include "census/census.hpp"
#include "census/store/table_writer.hpp"
#include "cli/support/console.hpp"
#include "formats/whole_number.hpp"

namespace pg::cli {
namespace {

Method parse_method(const std::string& text) {
  for (const Method method : {Method::fast, Method::nauty}) {
    if (text == name_of(method)) return method;
  }
  throw InputError(fmt::format("--method: '{}' is not fast or nauty", text));
}

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) {
    throw InputError(fmt::format("--shard: '{}' is not R/M with 0 <= R < M, such as 3/64", text));
  }
  Shard shard;
  shard.count = parse_integer("--shard R/M: M", text.substr(slash + 1), 1, max_shards);
  shard.index = parse_integer("--shard R/M: R", text.substr(0, slash), 0, shard.count - 1);
  return shard;
}

}  // namespace

void GeneratorOptions::declare(Command command, const std::string& size_help) {
  command.integer("N", "N", size, 0, max_small_size, size_help);
  command.text("--method", "fast|nauty", method,
               "fast (default), or nauty: the slow and independent check");
  command.text("--shard", "R/M", shard, "Do only part R of M, with 0 <= R < M <= 1000000");
}

CensusJob GeneratorOptions::job() const {
  if (!size) {
    throw InputError(
        fmt::format("N is missing: give a number of elements from 0 to {}", max_small_size));
  }
  return {.max_size = static_cast<int>(*size),
          .method = method ? parse_method(*method) : Method::fast,
          .shard = shard ? parse_shard(*shard) : Shard{}};
}

std::string command_line_of(const CensusJob& job) {
  std::string text = fmt::format("census {}", job.max_size);
  if (job.method != Method::fast) text += fmt::format(" --method {}", name_of(job.method));
  for (std::size_t i = 0; i < job.by.size(); ++i) {
    text += fmt::format("{}{}", i == 0 ? " --by " : ",", name_of(job.by[i]));
  }
  if (job.labelled) text += " --labelled";
  if (job.shard.count > 1) text += fmt::format(" --shard {}/{}", job.shard.index, job.shard.count);
  return text;
}

void write_checked_table(CensusState state, Output& output, const RunControl& control) {
  const CensusJob job = state.job;
  write_csv(checked_table(std::move(state), control),
            [&](std::string_view line) { output.write(line); });
  output.commit();
  say(fmt::format("totals checked for n <= {}: they match the known numbers of {}", job.max_size,
                  job.labelled ? "posets, connected posets and labelled posets"
                               : "posets and connected posets"));
}

}  // namespace pg::cli
