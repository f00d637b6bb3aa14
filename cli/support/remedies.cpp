#include "cli/support/remedies.hpp"

namespace pg::cli {
namespace {

std::string as_option(const Remedy& remedy) {
  switch (remedy.setting) {
    case Setting::format:
      return "--format " + remedy.value;
    case Setting::header_lines:
      return "--header-lines " + remedy.value;
    case Setting::first_index:
      return "--first-index " + remedy.value;
    case Setting::dual:
      return "--dual";
    case Setting::encoding:
      return "--encoding " + remedy.value;
    case Setting::expression:
      break;
  }
  return remedy.value.empty() ? "--game" : "--game '" + remedy.value + "'";
}

}  // namespace

std::string with_options(const Message& message) { return message.text(as_option); }

}  // namespace pg::cli
