// libFuzzer's entry point. A parser may throw InputError; anything else is a finding.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "engine/base/errors.hpp"

namespace pg::testing {

// Each fuzzer defines this.
void try_input(const std::string& bytes);

inline void require(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error(what);
}

}  // namespace pg::testing

// NOLINTNEXTLINE(misc-definitions-in-headers): each program includes this header once.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    pg::testing::try_input({data, data + size});
  } catch (const pg::InputError&) {
  }
  return 0;
}
