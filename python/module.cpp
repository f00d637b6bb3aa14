// posetgame._core: the library's calls, with plain arguments and results. Elements are numbers
// here; the package around it gives them their names. _core.pyi has the types.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <cstring>
#include <posetgame/draw.hpp>
#include <posetgame/runner.hpp>

#include "python/listing.hpp"
#include "python/sampling.hpp"
#include "python/waiting.hpp"

namespace posetgame::python {
namespace {

namespace py = pybind11;
using Text = std::string;
using Texts = std::vector<std::string>;
using Elements = std::vector<std::size_t>;
using Posets = std::vector<Poset>;

// The largest posets on which anything is brief, and on which work on the bit matrix is.
constexpr std::size_t small = 16;
constexpr std::size_t modest = 256;
// So many small posets take less time than starting threads for them can save.
constexpr std::size_t few = 1000;

template <class Item, class Convert>
py::list list_of(const std::vector<Item>& items, const Convert& convert) {
  py::list list;
  for (const Item& item : items) {
    check_signals();
    list.append(convert(item));
  }
  return list;
}

py::list list_of(const Posets& posets) {
  return list_of(posets, [](const Poset& poset) { return py::cast(poset); });
}

// A message may quote a file name, which need not be UTF-8.
py::str message_of(const char* bytes) {
  return py::reinterpret_steal<py::str>(
      PyUnicode_DecodeUTF8(bytes, std::strlen(bytes), "backslashreplace"));
}

// pybind11 deals with the rest, std::bad_alloc among them.
void translate(std::exception_ptr failure) {
  const auto raise = [](PyObject* type, const std::exception& error) {
    PyErr_SetObject(type, message_of(error.what()).ptr());
  };
  try {
    std::rethrow_exception(std::move(failure));
  } catch (const py::builtin_exception& error) {
    error.set_error();
  } catch (const UnreadableFile& error) {
    const py::object made =
        py::module_::import("posetgame._reading")
            .attr("unreadable_file")(message_of(error.what()), error.error_number);
    PyErr_SetObject(py::type::of(made).ptr(), made.ptr());
  } catch (const std::invalid_argument& error) {
    raise(PyExc_ValueError, error);
  } catch (const MemoryLimit& error) {
    raise(PyExc_MemoryError, error);
  } catch (const CheckFailed& error) {
    raise(PyExc_RuntimeError, error);
  } catch (const std::runtime_error& error) {
    raise(PyExc_OSError, error);
  }
}

// From a dict of each element's successors: the order, and the elements, of which the keys come
// first. Names only serve the message about a cycle. This is the inner loop of every conversion.
py::tuple from_successors(const py::dict& successors, const std::optional<Texts>& names) {
  py::dict numbers;
  const auto number_of = [&](py::handle element) {
    const py::int_ next(numbers.size());
    PyObject* const number = PyDict_SetDefault(numbers.ptr(), element.ptr(), next.ptr());
    if (number == nullptr) throw py::error_already_set();
    return PyLong_AsSize_t(number);
  };
  for (const auto& item : successors) number_of(item.first);
  Poset::Relations relations;
  relations.reserve(2 * numbers.size());
  std::size_t lower = 0;
  for (const auto& item : successors) {
    if (lower >= small) check_signals();
    for (const py::handle upper : item.second) relations.emplace_back(lower, number_of(upper));
    ++lower;
  }
  const std::size_t size = numbers.size();
  Poset order = result_of(size <= modest, [=, pairs = std::move(relations)](const Runner&) {
    return names ? Poset::named(*names, pairs) : Poset(size, pairs);
  });
  return py::make_tuple(order, py::tuple(numbers));
}

// Binds a member of Poset, which is brief up to the size `largest_brief`.
template <class Result, class... Arguments>
auto waiting_above(std::size_t largest_brief, Result (Poset::*member)(Arguments...) const) {
  return [=](const Poset& poset, const std::decay_t<Arguments>&... arguments) {
    return result_of(poset.size() <= largest_brief,
                     [=](const Runner&) { return (poset.*member)(arguments...); });
  };
}

void bind_order(py::module_& core) {
  py::class_<Poset>(core, "Order")
      .def("size", &Poset::size)
      .def("less", &Poset::less)
      .def("names",
           [](const Poset& poset) {
             Texts names;
             for (std::size_t e = 0; e < poset.size(); ++e) names.push_back(poset.name(e));
             return names;
           })
      .def("warnings",
           [](const Poset& poset) {
             return list_of(poset.warnings(),
                            [](const Text& warning) { return message_of(warning.c_str()); });
           })
      .def("covers",
           [](const Poset& poset) {
             return list_of(waiting_above(modest, &Poset::covers)(poset),
                            [](const auto& pair) { return py::cast(pair); });
           })
      .def("digraph6", waiting_above(modest, &Poset::digraph6))
      .def("dual", waiting_above(modest, &Poset::dual))
      .def("after", waiting_above(modest, &Poset::after))
      .def("induced", waiting_above(modest, &Poset::induced))
      .def("canonical", waiting_above(small, &Poset::canonical))
      .def("isomorphism", waiting_above(small, &Poset::isomorphism))
      .def("renamed", waiting_above(modest, &Poset::renamed))
      .def("property",
           [](const Poset& poset, const Text& name, const Texts& plugins, bool misere,
              const Control& control) {
             const PropertyOptions options = with_plugins<PropertyOptions>(plugins).misere(misere);
             const auto work = [=](const Runner& runner) {
               return runner.property(poset, name, options);
             };
             return result_of(poset.size() <= small && plugins.empty(), work, control);
           })
      .def("write", [](const Poset& poset, const Text& format) {
        return result_of(poset.size() <= modest,
                         [=](const Runner&) { return poset.write(format); });
      });
  core.def("from_successors", from_successors);
  core.def("properties", [] {
    return list_of(properties(), [](const Property& each) {
      return py::make_tuple(each.name, each.is_true_or_false);
    });
  });
  core.def("draw", [](const Poset& poset, const Text& type, const Text& style,
                      const std::optional<std::vector<unsigned>>& move_values, bool misere) {
    DrawOptions options = DrawOptions().to(type).style(style);
    if (move_values) options.solution({0, {}, *move_values, {}}, SolveOptions().misere(misere));
    return py::bytes(result_of([=](const Runner& runner) { return runner.draw(poset, options); }));
  });
}

void bind_reading(py::module_& core) {
  py::class_<ReadOptions>(core, "ReadOptions")
      .def(py::init([](const std::optional<Text>& format, std::optional<std::size_t> header_lines,
                       std::optional<std::size_t> first_index, bool dual, const Text& encoding) {
        ReadOptions options;
        if (format) options.format(*format);
        if (header_lines) options.header_lines(*header_lines);
        if (first_index) options.first_index(*first_index);
        return options.dual(dual).encoding(encoding);
      }));
  py::class_<PosetStream>(core, "Stream")
      .def("next", [](PosetStream& stream, const Control& control) {
        return list_of(result_of(
            [stream](const Runner& runner) mutable { return runner.next(stream); }, control));
      });
  core.def("from_expression", [](const Text& expression) {
    return result_of([=](const Runner&) { return Poset::from_expression(expression); });
  });
  core.def("from_digraph6", [](const Text& word) {
    return result_of(word.size() <= modest * modest / 6,
                     [=](const Runner&) { return Poset::from_digraph6(word); });
  });
  core.def("read_one", [](const Text& source, bool is_path, const ReadOptions& options) {
    return result_of([=](const Runner&) {
      return is_path ? Poset::read(source, options) : Poset::parse(source, options);
    });
  });
  core.def("read_all", [](const Text& source, bool is_path, const ReadOptions& options) {
    return result_of([=](const Runner&) {
      return is_path ? PosetStream::read(source, options) : PosetStream::parse(source, options);
    });
  });
}

py::tuple solution_tuple(const Solution& found) {
  return py::make_tuple(found.grundy, found.move_values);
}

py::tuple outcome_tuple(const Outcome& found) {
  return py::make_tuple(found.first_player_wins, found.winning_moves);
}

// A list for each field. A tuple for each result would cost the garbage collector as much again.
template <class Result, class... Field>
py::tuple columns_of(const std::vector<Result>& results, Field Result::*... fields) {
  const auto column = [&](auto field) {
    return list_of(results, [field](const Result& result) { return py::cast(result.*field); });
  };
  return py::make_tuple(column(fields)...);
}

SolveOptions play(bool misere) { return misere ? SolveOptions().misere() : SolveOptions(); }

template <class Result>
std::vector<Result> each_result(Posets posets, const SolveOptions& options, const Control& control,
                                Result (Runner::*one)(const Poset&, const SolveOptions&) const,
                                std::vector<Result> (Runner::*many)(const Posets&,
                                                                    const SolveOptions&) const) {
  const auto is_small = [](const Poset& poset) { return poset.size() <= small; };
  if (posets.size() > few || !std::ranges::all_of(posets, is_small)) {
    auto work = [all = std::move(posets), options, many](const Runner& runner) {
      return (runner.*many)(all, options);
    };
    return result_of(std::move(work), control);
  }
  const Runner runner;
  std::vector<Result> results;
  for (const Poset& poset : posets) {
    check_signals();
    results.push_back((runner.*one)(poset, options));
  }
  return results;
}

void bind_solving(py::module_& core) {
  core.def("solve", [](const Poset& poset, bool misere, const Control& control) {
    const auto work = [=](const Runner& runner) { return runner.solve(poset, play(misere)); };
    return solution_tuple(result_of(poset.size() <= small, work, control));
  });
  core.def("outcome", [](const Poset& poset, bool misere, const Control& control) {
    const auto work = [=](const Runner& runner) { return runner.outcome(poset, play(misere)); };
    return outcome_tuple(result_of(poset.size() <= small, work, control));
  });
  core.def("solve_many", [](Posets posets, bool misere, const Control& control) {
    return columns_of(
        each_result(std::move(posets), play(misere), control, &Runner::solve, &Runner::solve_many),
        &Solution::grundy, &Solution::move_values);
  });
  core.def("outcome_many", [](Posets posets, bool misere, const Control& control) {
    return columns_of(each_result(std::move(posets), play(misere), control, &Runner::outcome,
                                  &Runner::outcome_many),
                      &Outcome::first_player_wins, &Outcome::winning_moves);
  });
  core.def("factor", [](const Poset& poset, const Control& control) {
    const auto work = [=](const Runner& runner) { return runner.factor(poset); };
    return list_of(result_of(work, control), [](const Factor& node) {
      return py::make_tuple(static_cast<int>(node.kind), node.elements, node.children, node.grundy,
                            node.option_set);
    });
  });
}

CensusOptions census_options(const Texts& plugins, const Texts& where, const Texts& by,
                             bool misere) {
  auto options = with_plugins<CensusOptions>(plugins);
  for (const Text& condition : where) options.where(condition);
  for (const Text& property : by) options.by(property);
  return options.misere(misere);
}

void bind_census(py::module_& core) {
  py::class_<CensusTable>(core, "Table")
      .def("csv", &CensusTable::csv)
      .def("by", &CensusTable::by)
      .def("write", &CensusTable::write)
      .def("release_checkpoint", &CensusTable::release_checkpoint);
  core.def("read_table", [](const Text& source, bool is_path) {
    return result_of([=](const Runner&) {
      return is_path ? CensusTable::read(source) : CensusTable::parse(source);
    });
  });
  core.def("census",
           [](int size, const Texts& plugins, const Texts& where, const Texts& by, bool misere,
              bool labelled, bool keeps_work, const std::optional<Text>& checkpoint,
              const py::function& note, const Control& control) {
             CensusOptions options =
                 census_options(plugins, where, by, misere).labelled(labelled).hold_checkpoint();
             if (checkpoint) options.checkpoint(*checkpoint);
             if (!keeps_work) options.no_checkpoint();
             const auto notes = std::make_shared<Notes>();
             options.on_note([notes](const std::string& text) { notes->put(text); });
             return result_of([=](const Runner& runner) { return runner.table(size, options); },
                              control, {keeps_work, [&] { notes->tell(note); }});
           });
  core.def("census_of", [](Posets posets, const Texts& plugins, const Texts& where, const Texts& by,
                           bool misere, const Control& control) {
    auto work = [all = std::move(posets), options = census_options(plugins, where, by, misere)](
                    const Runner& runner) { return runner.table_of(all, options).csv(); };
    return result_of(std::move(work), control);
  });
}

WitnessOptions searching_up_to(std::optional<int> size) {
  return size ? WitnessOptions().up_to(*size) : WitnessOptions();
}

void bind_theory(py::module_& core) {
  core.def("find", [](const OptionSet& set, std::optional<int> up_to,
                      std::optional<std::size_t> limit, const Control& control) {
    WitnessOptions options = searching_up_to(up_to);
    if (limit) options.limit(*limit);
    return list_of(
        result_of([=](const Runner& runner) { return runner.find(set, options); }, control));
  });
  core.def("family", [](const OptionSet& set, std::size_t members, std::optional<int> up_to,
                        const Control& control) {
    const WitnessOptions options = searching_up_to(up_to);
    const auto work = [=](const Runner& runner) { return runner.family(set, members, options); };
    return list_of(result_of(work, control));
  });
  core.def("construct",
           [](const OptionSet& set, double seconds, std::uint64_t seed,
              const Control& control) -> py::object {
             const WitnessOptions options = WitnessOptions().search(seconds, seed);
             const std::optional<Witness> found = result_of(
                 [=](const Runner& runner) { return runner.construct(set, options); }, control);
             if (!found) return py::none();
             return py::make_tuple(found->poset, found->expression, found->least);
           });
  core.def("reduce", [](const Poset& poset, const Text& keep, const Control& control) {
    const ReduceOptions options = ReduceOptions().keep(keep);
    const Reduction found =
        result_of([=](const Runner& runner) { return runner.reduce(poset, options); }, control);
    const py::list steps = list_of(found.steps, [](const ReductionStep& step) {
      return py::make_tuple(step.factor, step.replacement, step.expression, step.grundy,
                            step.option_set, step.elements_left);
    });
    return py::make_tuple(found.result, found.grundy, found.option_set, steps, found.proof);
  });
  core.def("quotient", [](const Poset& poset, const Texts& names, const Control& control) {
    const Quotient found =
        result_of([=](const Runner& runner) { return runner.quotient(poset, names); }, control);
    return py::make_tuple(found.poset, found.option_sets, found.option_set);
  });
}

}  // namespace
}  // namespace posetgame::python

PYBIND11_MODULE(_core, core) {
  using namespace posetgame::python;
  pybind11::register_local_exception_translator(translate);
  Py_AtExit(end_all_calls);
  core.def("version", posetgame::version);
  bind_order(core);
  bind_reading(core);
  bind_solving(core);
  bind_listing(core);
  bind_census(core);
  bind_sampling(core);
  bind_theory(core);
}
