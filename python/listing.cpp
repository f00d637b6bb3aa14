#include "python/listing.hpp"

#include <pybind11/numpy.h>
#include <pybind11/stl.h>
#include <unistd.h>

#include <memory>
#include <posetgame/runner.hpp>

#include "python/waiting.hpp"

namespace posetgame::python {
namespace {

// The array takes the numbers over, and frees them when Python is done with it.
template <class Number>
pybind11::array array_of(std::vector<Number> numbers, const std::vector<std::size_t>& shape) {
  auto owned = std::make_unique<std::vector<Number>>(std::move(numbers));
  const pybind11::capsule owner(owned.get(),
                                [](void* each) { delete static_cast<std::vector<Number>*>(each); });
  return pybind11::array_t<Number>(shape, owned.release()->data(), owner);
}

pybind11::tuple next_arrays(BatchStream& stream, const Control& control) {
  PosetBatch batch =
      result_of([stream](const Runner& runner) mutable { return runner.next(stream); }, control);
  const std::size_t count = batch.grundy.size();
  return pybind11::make_tuple(array_of(std::move(batch.below), {count, batch.size}),
                              array_of(std::move(batch.option_set), {count}),
                              array_of(std::move(batch.grundy), {count}));
}

}  // namespace

void report_crashes_on_stderr() {
  report_plugin_crashes([](std::string_view message) {
    for (const std::string_view part : {std::string_view("posetgame: "), message, {"\n"}}) {
      if (::write(STDERR_FILENO, part.data(), part.size()) < 0) return;
    }
  });
}

void bind_listing(pybind11::module_& core) {
  using Strings = std::vector<std::string>;
  pybind11::class_<ListOptions>(core, "ListOptions")
      .def(pybind11::init([](const Strings& plugins, const Strings& where, bool misere,
                             std::uint32_t shard, std::uint32_t shards,
                             const std::string& labelling) {
        auto options = with_plugins<ListOptions>(plugins);
        for (const std::string& condition : where) options.where(condition);
        return options.misere(misere).shard(shard, shards).labelling(labelling);
      }));
  pybind11::class_<BatchStream>(core, "BatchStream").def("next", next_arrays);
  core.def("posets", [](int size, const ListOptions& options) {
    return result_of([=](const Runner&) { return PosetStream::of_size(size, options); });
  });
  core.def("batches", [](int size, const ListOptions& options) {
    return result_of([=](const Runner&) { return BatchStream(size, options); });
  });
  core.def("count", [](int size, const ListOptions& options, const Control& control) {
    return result_of([=](const Runner& runner) { return runner.count(size, options); }, control);
  });
}

}  // namespace posetgame::python
