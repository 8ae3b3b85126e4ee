#include "http/ag_ui.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "serial/access.h"
#include "serial/json_writer.h"

namespace noso::http {
namespace {

using serial::member;
using serial::string_in;
using serial::to_json;

std::string last_user_text(const boost::json::value& messages) {
  std::vector<std::string> parts;
  for (const boost::json::value& message : serial::as_list(messages)) {
    if (member(message, "role") != "user") continue;
    parts.clear();
    for (const boost::json::value& part : serial::as_list(member(message, "content"))) {
      if (!part.is_string() && member(part, "type") != "text") throw InputError{"messages: only text can be read"};
      parts.emplace_back(string_in(part.is_string() ? part : member(part, "text")));
    }
  }
  return join(parts, "\n");
}

}  // namespace

RunNames unwrap_agent_input(boost::json::object& fields, const api::Operation& operation) {
  if (!fields.contains("threadId") || !fields.contains("runId")) return {};
  const boost::json::value input = std::exchange(fields, {});
  if (const auto* forwarded = member(input, "forwardedProps").if_object()) fields = *forwarded;
  const std::string note = last_user_text(member(input, "messages"));
  const std::string_view field = operation.takes_case ? "text" : "clinical_note";
  if (!note.empty() && !fields.contains("file") && (operation.takes_case || contains(operation.required, field)))
    fields.emplace(field, note);
  return {std::string{string_in(member(input, "threadId"))}, std::string{string_in(member(input, "runId"))}};
}

EventStream::EventStream(Client& client, const RunNames& names)
    : client_{&client}, names_{fmt::format(R"("threadId":{},"runId":{})", to_json(names.thread), to_json(names.run))} {
  send("RUN_STARTED", names_);
}

void EventStream::state(const std::string& snapshot) { send("STATE_SNAPSHOT", R"("snapshot":)" + snapshot); }

void EventStream::step(const std::string& name, const std::string& pointer, const std::string& part) {
  const std::string step = R"("stepName":)" + to_json(name);
  send("STEP_STARTED", step);
  send("STATE_DELTA", fmt::format(R"("delta":[{{"op":"add","path":{},"value":{}}}])", to_json(pointer), part));
  send("STEP_FINISHED", step);
}

void EventStream::finish(const Response& response) {
  if (response.status == 200) {
    state(response.body);
    send("RUN_FINISHED", fmt::format(R"({},"result":{})", names_, response.body));
    return;
  }
  const boost::json::value error = serial::parse_or_null(response.body);
  send("RUN_ERROR", fmt::format(R"("message":{},"code":{})", serial::text_of(member(error, "error")),
                                serial::text_of(member(error, "code"))));
}

void EventStream::send(std::string_view type, std::string_view members) {
  client_->stream(fmt::format("data: {{\"type\":\"{}\",{}}}\n\n", type, members));
}

}  // namespace noso::http
