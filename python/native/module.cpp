#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "cli/command_line.h"
#include "session.h"

namespace nb = nanobind;

namespace noso::local {
namespace {

using Files = std::vector<std::pair<std::string, std::optional<nb::bytes>>>;

nb::bytes as_bytes(const std::string& text) { return nb::bytes{text.data(), text.size()}; }

void raise_as(const char* type, const std::exception& error) {
  const nb::object message = as_bytes(error.what()).attr("decode")("utf-8", "replace");
  PyErr_SetObject(nb::module_::import_("noso.errors").attr(type).ptr(), message.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const NotFound& error) {
    raise_as("NotFound", error);
  } catch (const InputError& error) {
    raise_as("InputError", error);
  } catch (const ModelError& error) {
    raise_as("ModelError", error);
  } catch (const Cancelled& error) {
    raise_as("Cancelled", error);
  }
}

// `listener` must not raise: it is called from the engine's threads.
nb::bytes call(const Session& session, const std::string& operation, const std::string& request,
               const std::string& models, const Files& files, const nb::callable& listener,
               const Cancellation& cancellation) {
  Sources sources;
  for (const auto& [name, bytes] : files)
    sources.emplace_back(name, bytes ? std::optional{std::string_view{bytes->c_str(), bytes->size()}} : std::nullopt);
  const auto tell = [&](const char* event, const std::string& text) {
    const nb::gil_scoped_acquire held;
    return nb::cast<std::optional<std::string>>(listener(event, as_bytes(text)));
  };
  std::string result;
  {
    const nb::gil_scoped_release released;
    result = session.call(operation, request, models, sources, tell, cancellation);
  }
  return as_bytes(result);
}

int run_command(const std::vector<nb::bytes>& arguments) {
  std::vector<std::string> words;
  std::vector<char*> pointers;
  words.reserve(arguments.size());
  pointers.reserve(arguments.size() + 1);
  for (const nb::bytes& argument : arguments) pointers.push_back(words.emplace_back(argument.c_str()).data());
  pointers.push_back(nullptr);
  const nb::gil_scoped_release released;
  return cli::run(static_cast<int>(words.size()), pointers.data());
}

}  // namespace
}  // namespace noso::local

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param): the macro's own signature
  using noso::Cancellation;
  using noso::local::Session;
  using Released = nb::call_guard<nb::gil_scoped_release>;
  // An engine that lives until the interpreter ends is no leak.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(noso::local::translate);
  nb::class_<Cancellation>(module, "Flag")
      .def(nb::init<>())
      .def("cancel", &Cancellation::cancel)
      .def("is_cancelled", &Cancellation::is_cancelled);
  nb::class_<Session>(module, "Session")
      .def(nb::init<const std::vector<std::string>&, const std::string&, std::string>(), Released{})
      .def("call", noso::local::call);
  module.def("result_schemas", noso::local::result_schemas);
  module.def("render", noso::local::render, Released{});
  module.def("version", noso::local::version);
  module.def("run_command", noso::local::run_command);
}
