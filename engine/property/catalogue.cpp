#include "engine/property/catalogue.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/stat.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <filesystem>
#include <map>
#include <mutex>
#include <system_error>

#include "engine/property/plugin_property.hpp"

namespace pg {
namespace {

// As a function or a column would spell it.
std::string with_underscores(std::string_view name) {
  std::string spelt(name);
  std::replace(spelt.begin(), spelt.end(), '-', '_');
  return spelt;
}

// Those built in, and the other columns and keys of tables, estimates and answers.
const std::vector<std::string>& taken_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all = {"n",       "option_set", "grundy",  "weakly_canonical",
                                    "posets",  "connected",  "example", "labelled",
                                    "where",   "play",       "totals",  "standard_error",
                                    "share",   "samples",    "moves",   "elements",
                                    "outcome", "warnings",   "error",   "digraph6"};
    for (const std::string_view name : built_in_names()) all.push_back(with_underscores(name));
    return all;
  }();
  return names;
}

// Tables are read without regard to case.
bool is_taken_name(std::string name) {
  for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return std::ranges::count(taken_names(), name) != 0;
}

bool fits_a_function(std::string_view name) {
  const auto fits = [](unsigned char c) { return c == '_' || (c < 128 && std::isalnum(c) != 0); };
  return !name.empty() && std::ranges::all_of(name, fits);
}

[[noreturn]] void refuse_taken_name(const std::string& path, std::string_view name) {
  throw InputError(fmt::format(
      "{}: {}{} clashes with a built-in property or column of that name; rename the function", path,
      plugin_prefix, name));
}

// The loader would answer a path that it knows with the object that it has, although the file has
// been compiled again since. So each new file at one path gets a spelling of its own.
std::string path_for_loader(const std::string& path, const struct stat& file) {
  static std::mutex mutex;
  static std::map<std::filesystem::path, std::vector<ino_t>> files_at;
  const std::filesystem::path whole = std::filesystem::absolute(path);
  const std::lock_guard lock(mutex);
  std::vector<ino_t>& files = files_at[whole];
  if (std::ranges::count(files, file.st_ino) == 0) files.push_back(file.st_ino);
  std::filesystem::path folder = whole.parent_path();
  for (std::size_t i = 0; files[i] != file.st_ino; ++i) folder /= ".";
  return folder / whole.filename();
}

std::shared_ptr<void> load_object(const std::string& path) {
  const auto refuse = [&](std::string_view cause) {
    throw InputError(fmt::format("{}: cannot load the plug-in: {}", path, cause));
  };
  struct stat file {};
  if (::stat(path.c_str(), &file) != 0) refuse(std::generic_category().message(errno));
  if (!S_ISREG(file.st_mode)) refuse("it is not a plain file");
  const std::string spelt = path_for_loader(path, file);
  void* const object = ::dlopen(spelt.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (object == nullptr) {
    std::string_view cause = ::dlerror();
    if (cause.starts_with(spelt + ": ")) cause.remove_prefix(spelt.size() + 2);
    refuse(fmt::format("{}; make one by cc -O2 -shared -fPIC FILE.c -o FILE.so", cause));
  }
  return {object, ::dlclose};
}

void* function_in(const std::shared_ptr<void>& object, std::string_view name) {
  return ::dlsym(object.get(), fmt::format("{}{}", plugin_prefix, name).c_str());
}

}  // namespace

PropertyCatalogue::PropertyCatalogue(std::span<const std::string> plugin_paths) {
  for (const std::string& path : plugin_paths) {
    plugins_.push_back({path, load_object(path)});
    for (const std::string& name : taken_names()) {
      if (function_in(plugins_.back().object, name) != nullptr) refuse_taken_name(path, name);
    }
  }
}

PropertyCatalogue PropertyCatalogue::of_stored_names() {
  PropertyCatalogue catalogue;
  catalogue.takes_stored_names_ = true;
  return catalogue;
}

std::optional<Property> PropertyCatalogue::find(std::string_view name) const {
  for (const Property& property : built_in_properties()) {
    if (name_of(property) == name) return property;
  }
  const std::string spelt = with_underscores(name);
  if (!fits_a_function(spelt)) return std::nullopt;
  if (takes_stored_names_ && spelt == name && !is_taken_name(spelt)) {
    return Property({spelt, PropertyDefinition::Kind::plugin});
  }
  const Plugin* owner = nullptr;
  for (const Plugin& plugin : plugins_) {
    if (function_in(plugin.object, spelt) == nullptr) continue;
    if (owner != nullptr && owner->object != plugin.object) {
      throw InputError(fmt::format("{}: {}{} clashes with the function of that name in {}",
                                   plugin.path, plugin_prefix, spelt, owner->path));
    }
    owner = &plugin;
  }
  if (owner == nullptr) return std::nullopt;
  if (is_taken_name(spelt)) refuse_taken_name(owner->path, spelt);
  return plugin_property(
      spelt, {reinterpret_cast<decltype(PluginFunction::call)>(function_in(owner->object, spelt)),
              fmt::format("{}{} in {}", plugin_prefix, spelt, owner->path), owner->object});
}

std::string PropertyCatalogue::why_not_found(std::string_view name, std::string_view others) const {
  std::string text = fmt::format("is not one of {}{}{}", fmt::join(built_in_names(), ", "),
                                 others.empty() ? "" : ", ", others);
  const std::string spelt = with_underscores(name);
  if (plugins_.empty() || !fits_a_function(spelt)) return text;
  std::vector<std::string_view> paths;
  paths.reserve(plugins_.size());
  for (const Plugin& plugin : plugins_) paths.push_back(plugin.path);
  return fmt::format(R"({}, and there is no function {}{} in {} (not static; in C++, extern "C"))",
                     text, plugin_prefix, spelt, fmt::join(paths, " or "));
}

}  // namespace pg
