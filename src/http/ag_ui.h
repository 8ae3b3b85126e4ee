#pragma once

#include "api/operation.h"
#include "http/message.h"

namespace noso::http {

struct RunNames {
  std::string thread;
  std::string run;
};

// An AG-UI RunAgentInput becomes its `forwardedProps`, with the user's last message as the note. Other fields stay.
RunNames unwrap_agent_input(boost::json::object& fields, const api::Operation& operation);

// One run as AG-UI events. The texts that it is given are JSON.
class EventStream {
 public:
  EventStream(Client& client, const RunNames& names);

  void state(const std::string& snapshot);
  void step(const std::string& name, const std::string& pointer, const std::string& part);
  // With the result, or an error.
  void finish(const Response& response);

 private:
  void send(std::string_view type, std::string_view members);

  Client* client_;
  std::string names_;
};

}  // namespace noso::http
