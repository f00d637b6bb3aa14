// A sentence for the user that may suggest settings. The settings stay data, so that each front end
// can spell them as its own users would type them.
#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pg {

enum class Setting { format, header_lines, first_index, dual, expression, encoding };

struct Remedy {
  Setting setting;
  std::string value;  // empty where the setting takes none, or the user has to supply it
};

// "the format csv", for callers that have no spelling of their own.
std::string in_plain_words(const Remedy& remedy);

// Built with '+': "give " + suggest(Setting::format, "csv").
class Message {
 public:
  // Not explicit, since any text is a message.
  Message(std::string words = {}) : words_(std::move(words)) {}
  Message(std::string_view words) : words_(words) {}
  Message(const char* words) : words_(words) {}
  explicit Message(Remedy remedy) : remedies_{{0, std::move(remedy)}} {}

  Message& operator+=(const Message& more);
  friend Message operator+(Message left, const Message& right) {
    left += right;
    return left;
  }

  std::string text(std::string (*spell)(const Remedy&) = in_plain_words) const;

 private:
  struct PlacedRemedy {
    std::size_t offset;  // in `words_`
    Remedy remedy;
  };

  std::string words_;
  std::vector<PlacedRemedy> remedies_;
};

Message suggest(Setting setting, std::string_view value = {});
Message suggest(Setting setting, std::size_t number);

// What fills a "{}" in a message: text, a number or a remedy.
struct Filling : Message {
  using Message::Message;
  Filling(const Message& message) : Message(message) {}
  Filling(std::integral auto number) : Message(std::to_string(number)) {}
};
Message worded(std::string_view pattern, std::initializer_list<Filling> fillings);

}  // namespace pg
