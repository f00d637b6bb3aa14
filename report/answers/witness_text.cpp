#include "report/answers/witness_text.hpp"

#include <fmt/format.h>

#include "formats/digraph6.hpp"
#include "formats/text/rows.hpp"
#include "report/answers/text_pieces.hpp"

namespace pg {

std::string witness_json(const Witness& witness) {
  std::string text = R"({"option_set":)";
  append_json_numbers(text, witness.option_set.values());
  append_number(text += R"(,"elements":)", witness.elements());
  append_json_name(text += R"(,"digraph6":)", to_digraph6(witness.order));
  append_json_name(text += R"(,"expression":)", witness.expression);
  (text += R"(,"least":)") += witness.least ? "true}\n" : "false}\n";
  return text;
}

std::string witness_row(const Witness& witness) {
  return fmt::format("{},{},{},{}\n", to_string(witness.option_set), witness.elements(),
                     witness.least, in_quotes(witness.expression));
}

}  // namespace pg
