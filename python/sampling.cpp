#include "python/sampling.hpp"

#include <pybind11/stl.h>

#include <posetgame/runner.hpp>

#include "python/listing.hpp"
#include "python/waiting.hpp"

namespace posetgame::python {

void bind_sampling(pybind11::module_& core) {
  using Strings = std::vector<std::string>;
  pybind11::class_<SampleOptions>(core, "SampleOptions")
      .def(pybind11::init([](std::uint64_t count, std::uint64_t seed, const Strings& plugins,
                             const Strings& where, const Strings& by, bool misere, bool labelled) {
        auto options = with_plugins<SampleOptions>(plugins);
        for (const std::string& condition : where) options.where(condition);
        for (const std::string& property : by) options.by(property);
        return options.count(count).seed(seed).misere(misere).labelled(labelled);
      }));
  core.def("sample", [](int size, const SampleOptions& options, const Control& control) {
    return result_of([=](const Runner& runner) { return runner.sample(size, size, options).csv; },
                     control);
  });
  core.def("sample_posets", [](int size, const SampleOptions& options, const Control& control) {
    return result_of([=](const Runner& runner) { return runner.sample_posets(size, options); },
                     control);
  });
}

}  // namespace posetgame::python
