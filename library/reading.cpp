// Posets from files and text.
#include "library/reading.hpp"

#include <fmt/format.h>

namespace posetgame::v1 {

ReadOptions& ReadOptions::format(std::string_view name) {
  return OptionsAccess::set<pg::ReadOptions>(
      *this, [&](auto& values) { values.format = pg::format_named("format", name); });
}

ReadOptions& ReadOptions::header_lines(std::size_t count) {
  return OptionsAccess::set<pg::ReadOptions>(*this,
                                             [&](auto& values) { values.header_lines = count; });
}

ReadOptions& ReadOptions::first_index(std::size_t index) {
  if (index > 1) throw std::invalid_argument(fmt::format("first_index: {} is not 0 or 1", index));
  return OptionsAccess::set<pg::ReadOptions>(*this,
                                             [&](auto& values) { values.first_index = index; });
}

ReadOptions& ReadOptions::encoding(std::string_view name) {
  return OptionsAccess::set<pg::ReadOptions>(*this, [&](auto& values) { values.encoding = name; });
}

ReadOptions& ReadOptions::dual(bool reversed) {
  return OptionsAccess::set<pg::ReadOptions>(*this,
                                             [&](auto& values) { values.reversed = reversed; });
}

Reader Reader::of_file(const std::string& path, const ReadOptions& options) {
  const auto& values = OptionsAccess::get<pg::ReadOptions>(options);
  return {std::make_shared<pg::PosetReader>(path, values), values.reversed};
}

Reader Reader::of_text(std::string_view text, const ReadOptions& options) {
  const auto& values = OptionsAccess::get<pg::ReadOptions>(options);
  return {
      std::make_shared<pg::PosetReader>(pg::TextInput::of_bytes("text", std::string(text)), values),
      values.reversed};
}

Poset Reader::parse(const pg::PosetRecord& record) const {
  pg::ReadPoset read = input->parse(record);
  if (reversed) read.poset.order = read.poset.order.dual();
  return PosetAccess::make(std::move(read.poset), std::move(read.reading.warnings));
}

Poset Poset::from_file(const std::string& path) { return read(path); }

Poset Poset::read(const std::string& path, const ReadOptions& options) {
  return with_public_errors([&] { return Reader::of_file(path, options).only(); });
}

Poset Poset::parse(std::string_view text, const ReadOptions& options) {
  return with_public_errors([&] { return Reader::of_text(text, options).only(); });
}

}  // namespace posetgame::v1
