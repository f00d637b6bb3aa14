// A hidden list in the folder has the checksum and the name of each file that a report wrote. The
// reports of version 1.1 and before left none, so their files are known by name and first line.
#include "report/tables/report_folder.hpp"

#include <fmt/format.h>

#include <fstream>
#include <map>
#include <regex>
#include <sstream>

#include "engine/base/atomic_file.hpp"
#include "engine/base/checksum.hpp"
#include "engine/base/errors.hpp"

namespace pg {
namespace {

namespace fs = std::filesystem;

constexpr const char* list_name = ".posetgame-report";
constexpr std::string_view list_heading = "posetgame report files 1";

using Checksums = std::multimap<std::string, std::uint32_t>;  // by name

std::string contents_of(const fs::path& path) {
  std::error_code ignored;
  if (!is_regular_file(symlink_status(path, ignored))) return {};
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

// The files that one report has and another may lack: a name, a line break, and how it starts.
bool is_from_unlisted_report(const std::string& name, const std::string& start) {
  static const std::string property =
      "(height|width|prime|series-parallel|graded|lattice|interval-order|minimal|maximal|covers)";
  static const std::string split = "option_sets_" + property + "_([0-9]+|true|false)";
  static const std::regex pattern(
      "by_" + property + "\\.csv\nn,\\1,|tables/" + split + "\\.csv\noption_set,|latex/" + split +
      "\\.tex\n%|b-files/(set(_[0-3])+(_total)?|(labelled_|connected_)?(first|second)_player_wins|"
      "(labelled_)?weakly_canonical|(new_)?option_sets|grundy_triangle)\\.txt\n"
      "# (Unlabeled|Labeled|Connected|Weakly|Distinct|Option|Triangle) |plots/(second_player_wins|"
      "weakly_canonical|grundy|distinct_sets|option_sets|running_totals)\\.pdf\n%PDF");
  return std::regex_search(name + '\n' + start, pattern, std::regex_constants::match_continuous);
}

Checksums files_of_unlisted_report(const fs::path& folder) {
  Checksums found;
  if (contents_of(folder / "index.html").find("id=\"unseen\"") == std::string::npos) return found;
  for (const std::string part : {"", "tables/", "latex/", "b-files/", "plots/"}) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder / part, ignored)) {
      const std::string name = part + entry.path().filename().string();
      std::string start(80, '\0');
      if (entry.is_regular_file(ignored))
        std::ifstream(entry.path()).read(start.data(), std::ssize(start));
      if (is_from_unlisted_report(name, start)) found.emplace(name, checksum(contents_of(entry)));
    }
  }
  return found;
}

Checksums files_of_earlier_report(const fs::path& folder) {
  std::istringstream list(contents_of(folder / list_name));
  std::string name;
  if (!std::getline(list, name) || name != list_heading) return files_of_unlisted_report(folder);
  Checksums found;
  for (std::uint32_t sum = 0; list >> std::hex >> sum >> name;) {
    if (!name.starts_with('/') && name.find("..") == std::string::npos) found.emplace(name, sum);
  }
  return found;
}

void write_file(const fs::path& path, std::string_view text) {
  std::error_code error;
  create_directories(path.parent_path(), error);
  if (error) {
    throw ResourceError(fmt::format("{}: cannot make the folder: {}", path.parent_path().string(),
                                    error.message()));
  }
  AtomicFile file(path);
  file.write(text);
  file.commit();
}

void write_list(const fs::path& folder, const Checksums& files) {
  std::string text = fmt::format("{}\n", list_heading);
  for (const auto& [name, sum] : files) text += fmt::format("{:08x} {}\n", sum, name);
  write_file(folder / list_name, text);
}

}  // namespace

void write_report_folder(const fs::path& folder, const std::vector<ReportFile>& files) {
  Checksums present;
  for (const ReportFile& file : files) present.emplace(file.name, checksum(file.text));
  Checksums both = files_of_earlier_report(folder);
  both.insert(present.begin(), present.end());
  write_list(folder, both);  // in case this run ends half way
  for (const ReportFile& file : files) write_file(folder / file.name, file.text);
  for (const auto& [name, sum] : both) {
    const fs::path path = folder / name;
    if (present.contains(name) || checksum(contents_of(path)) != sum) continue;
    std::error_code not_empty;
    remove(path, not_empty);
    if (name.find('/') != std::string::npos) remove(path.parent_path(), not_empty);
  }
  write_list(folder, present);
}

}  // namespace pg
