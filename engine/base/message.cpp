#include "engine/base/message.hpp"

namespace pg {

std::string in_plain_words(const Remedy& remedy) {
  const std::string& value = remedy.value;
  switch (remedy.setting) {
    case Setting::format:
      return "the format " + value;
    case Setting::header_lines:
      return value + (value == "1" ? " header line" : " header lines");
    case Setting::first_index:
      return "the first index " + value;
    case Setting::dual:
      return "the dual";
    case Setting::encoding:
      return "the encoding " + value;
    case Setting::expression:
      break;
  }
  return value.empty() ? "a game expression" : "the game expression " + value;
}

Message& Message::operator+=(const Message& more) {
  for (const auto& [offset, remedy] : more.remedies_)
    remedies_.push_back({words_.size() + offset, remedy});
  words_ += more.words_;
  return *this;
}

std::string Message::text(std::string (*spell)(const Remedy&)) const {
  std::string text;
  std::size_t done = 0;
  for (const auto& [offset, remedy] : remedies_) {
    text += words_.substr(done, offset - done) + spell(remedy);
    done = offset;
  }
  return text + words_.substr(done);
}

Message suggest(Setting setting, std::string_view value) {
  return Message(Remedy{setting, std::string(value)});
}

Message suggest(Setting setting, std::size_t number) {
  return suggest(setting, std::to_string(number));
}

Message worded(std::string_view pattern, std::initializer_list<Filling> fillings) {
  Message message;
  for (const Filling& filling : fillings) {
    const std::size_t gap = pattern.find("{}");
    message += pattern.substr(0, gap) + filling;
    pattern.remove_prefix(gap + 2);
  }
  return message + pattern;
}

}  // namespace pg
