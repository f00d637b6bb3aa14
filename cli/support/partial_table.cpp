#include "cli/support/partial_table.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <string_view>
#include <system_error>

#include "census/store/table_writer.hpp"
#include "engine/base/atomic_file.hpp"
#include "engine/base/errors.hpp"

namespace pg::cli {
namespace {

// The counts change their names, so whatever reads a census table fails on this one.
std::string partial_text(const CensusTable& table, const std::string& extent) {
  std::string text = fmt::format("# PARTIAL: {}\n", extent);
  const std::size_t header = text.size();
  write_csv(table, [&](std::string_view line) { text += line; });
  constexpr std::string_view counts = ",posets,connected,";
  return text.replace(text.find(counts, header), counts.size(), ",posets_so_far,connected_so_far,");
}

std::string save_under_free_name(const std::string& first_name, std::string_view text) {
  for (int number = 1;; ++number) {
    std::string name = number == 1 ? first_name : fmt::format("{}-{}", first_name, number);
    std::error_code ignored;
    if (exists(std::filesystem::symlink_status(name, ignored))) continue;
    AtomicFile file(name);
    file.write(text);
    if (file.commit_if_absent()) return name;
  }
}

// Not stdout, a device, a pipe or a link, as /dev/stdout is.
bool names_a_plain_file(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path, ignored);
  return path != "-" && (!exists(status) || is_regular_file(status));
}

}  // namespace

std::string save_partial_table(const CensusTable& table, const std::string& extent,
                               const std::optional<std::string>& output_path) {
  const std::string text = partial_text(table, extent);
  const bool beside_output = output_path && names_a_plain_file(*output_path);
  try {
    return save_under_free_name(beside_output ? *output_path + ".partial" : "census.partial", text);
  } catch (const ResourceError&) {
    std::error_code ignored;
    return save_under_free_name(std::filesystem::temp_directory_path(ignored) / "census.partial",
                                text);
  }
}

}  // namespace pg::cli
