// Calls a plug-in's function, in such a way that a crash can be traced to it and to its poset.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace pg {

inline constexpr std::string_view plugin_prefix = "posetgame_property_";
inline constexpr int max_plugin_size = 64;

// Laid out as posetgame_poset in <posetgame/plugin.h>.
struct PluginPoset {
  int size = 0;
  const std::uint64_t* below = nullptr;
  std::uint64_t option_set = 0;
  int grundy = 0;
};

struct PluginFunction {
  std::int64_t (*call)(const PluginPoset*);
  std::string title;             // "posetgame_property_jumps in ./jumps.so"
  std::shared_ptr<void> object;  // keeps it loaded
};

// The argument of some calls on one thread. While it lives, a crash there is the function's.
class PluginCall {
 public:
  explicit PluginCall(const PluginFunction& function);
  PluginCall(const PluginCall&) = delete;
  PluginCall& operator=(const PluginCall&) = delete;
  ~PluginCall();

  std::int64_t operator()() const { return function_.call(&poset); }

  const PluginFunction& function() const { return function_; }
  // The Hasse diagram, in the labelling that the function sees.
  std::string digraph6() const;

  std::array<std::uint64_t, max_plugin_size> below{};
  PluginPoset poset = {.below = below.data()};

 private:
  const PluginFunction& function_;
};

// From now on, a fatal signal in a PluginCall gives `report` a message that names the function and
// the poset. It runs in the handler. If it returns, the signal takes its earlier course. The
// handlers are the whole process's, so this is for a program to call, and only its first call
// counts.
void report_plugin_crashes(void (*report)(std::string_view message));

}  // namespace pg
