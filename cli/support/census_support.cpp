#include "cli/support/census_support.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>

#include "census/run/table_check.hpp"
#include "census/store/own_checkpoint.hpp"
#include "census/store/table_writer.hpp"
#include "cli/support/console.hpp"
#include "cli/support/progress.hpp"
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

std::string shell_word(const std::string& text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("/._-").find(c) != std::string_view::npos;
  };
  if (std::ranges::all_of(text, is_plain)) return text;
  return "'" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

std::string what_was_checked(const CensusTable& table, int max_size) {
  const KnownTotals totals = count_checks(table).totals;
  const std::string own = table.totals.empty() ? "" : "; the table carries totals of its own";
  if (!totals.posets) {
    return fmt::format("totals not checked: the numbers of posets with {} are not known here{}",
                       table.where.text(), own);
  }
  const int last = std::min<int>(max_size, std::ssize(totals.posets->terms) - 1);
  const std::string checked =
      fmt::format("totals checked for n <= {}: they match the known numbers of posets", last);
  if (!table.where.has_conditions()) {
    return checked +
           (table.labelled ? ", connected posets and labelled posets" : " and connected posets");
  }
  return fmt::format(
      "{} with {} (OEIS {}{}){}{}{}", checked, table.where.text(), totals.posets->name,
      totals.labelled ? fmt::format(", and {} labelled", totals.labelled->name) : "",
      table.labelled && !totals.labelled ? "; the labelled ones are not known here" : "",
      last < max_size ? "; larger ones are not known" : "", own);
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
  if (!job.fingerprints.empty()) text += " --plugin FILE";
  for (std::size_t i = 0; i < job.by.size(); ++i) {
    text += fmt::format("{}{}", i == 0 ? " --by " : ",", name_of(job.by[i]));
  }
  if (job.labelled) text += " --labelled";
  for (const std::string& condition : job.where.conditions()) {
    text += fmt::format(" --where \"{}\"", condition);
  }
  if (job.play == Play::misere) text += " --misere";
  if (job.shard.count > 1) text += fmt::format(" --shard {}/{}", job.shard.index, job.shard.count);
  return text;
}

std::string resuming_command(const CensusJob& job, const std::filesystem::path& checkpoint) {
  std::string command = "posetgame " + command_line_of(job);
  if (is_own_checkpoint(checkpoint, job)) return command;
  return command + " --checkpoint " + shell_word(checkpoint);
}

std::string audit_text(const AuditTotals& audit) {
  std::vector<std::string> parts;
  if (audit.agreed > 0) {
    parts.push_back(
        fmt::format("nauty and the plain solver agree on {} posets", with_commas(audit.agreed)));
  }
  if (audit.unrecorded > 0) {
    parts.push_back(fmt::format("{} posets were counted by a version that kept no record of it",
                                with_commas(audit.unrecorded)));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

void say_audit(const AuditTotals& audit) {
  if (audit != AuditTotals() && !progress_is_silenced()) say("audit: " + audit_text(audit));
}

void write_census(const CensusTable& table, int max_size, Output& output) {
  write_csv(table, [&](std::string_view line) { output.write(line); });
  output.commit();
  if (table.rows.empty())
    say(fmt::format("no poset on up to {} elements has {}", max_size, table.where.text()));
  say(what_was_checked(table, max_size));
}

}  // namespace pg::cli
