#include "report/answers/witness_text.hpp"

#include <fmt/format.h>

#include "formats/digraph6.hpp"
#include "formats/text/rows.hpp"
#include "report/answers/json.hpp"

namespace pg {

std::string witness_json(const Witness& witness) {
  return json_line({{"option_set", witness.option_set.values()},
                    {"elements", witness.elements()},
                    {"digraph6", to_digraph6(witness.order)},
                    {"expression", witness.expression},
                    {"least", witness.least}});
}

std::string witness_row(const Witness& witness) {
  return fmt::format("{},{},{},{}\n", to_string(witness.option_set), witness.elements(),
                     witness.least, in_quotes(witness.expression));
}

}  // namespace pg
