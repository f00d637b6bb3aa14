// Reads a line of McKay's catalogue of posets: the size, the number of covers, and each cover as
// two digits, as in "4 3 02 12 13".
#include <algorithm>

#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {

std::optional<std::size_t> mckay_covers(std::string_view line) {
  const auto words = split(line.substr(0, std::min(line.find('#'), max_name_bytes)), " \t");
  if (words.size() < 2 || whole_number(words[0]).value_or(~0U) > max_mckay_elements) return {};
  const auto is_cover = [](auto word) { return word.size() == 2 && whole_number(word); };
  const bool fits = std::all_of(words.begin() + 2, words.end(), is_cover);
  return fits && whole_number(words[1]) == words.size() - 2 ? whole_number(words[1]) : std::nullopt;
}

Sketch read_mckay(std::string_view line, Location start, const ReadOptions& options) {
  if (!mckay_covers(line))
    start.fail("{} is not a size up to 10, the number of covers, and those, as in 4 3 02 12 13",
               excerpt(line));
  const std::vector<std::string_view> words = split(line.substr(0, line.find('#')), " \t");
  Sketch sketch(Format::mckay, start);
  sketch.add_numbered(*whole_number(words[0]), options.first_index.value_or(0));
  for (const std::string_view cover : std::span(words).subspan(2, *mckay_covers(line))) {
    const Element lower = sketch.element({cover[0]}, start.line);
    sketch.arc(lower, sketch.element({cover[1]}, start.line), start.line, true);
  }
  return sketch;
}

}  // namespace pg
