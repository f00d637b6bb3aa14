// Fuzzes the expression parser. Each element must get a name of its own.
#include "formats/expression.hpp"

#include <set>

#include "tests/fuzz/harness.hpp"

namespace pg::testing {

void try_input(const std::string& bytes) {
  if (bytes.find("file") != std::string::npos) return;  // it would open paths made up at random
  const NamedPoset poset = parse_expression(bytes);
  const std::set<std::string> names(poset.names.begin(), poset.names.end());
  require(names.size() == poset.order.size(), "names are repeated or missing");
}

}  // namespace pg::testing
