#include "reply.hpp"

#include "service/table.hpp"
#include "text.hpp"

namespace cli {
namespace {

/// In CSV each item of a long list has its own row, but the solutions of a file's row stay together.
bool is_in_rows(Format format, Command command, bool from_file) {
  return format == Format::csv && !(command == Command::solve && from_file);
}

}  // namespace

std::vector<std::string> prepare_for(Format format, Invocation& run) {
  if (format == Format::text && !run.all && !run.settings.limit) run.settings.limit = run.input ? 1 : 50;
  auto names = service::columns(run.command, run.settings, is_in_rows(format, run.command, run.input.has_value()));
  std::erase_if(names, [&](const std::string& name) { return is_withheld(name, run); });
  return names;
}

bool is_withheld(std::string_view key, const Invocation& run) {
  // Where some puzzles have no solution, only the others have a rating.
  const bool tells = (key == "difficulty" || key == "grade") && run.settings.generate.unsolvable_share > 0;
  return !run.has_answers && (key == "simplest" || tells);
}

void write_reply(const service::Request& request, const service::Reply& reply, Output& out) {
  out.set_deadline(reply.deadline);
  if (out.format() == Format::text) {
    write_text(request, reply, out);
  } else if (is_in_rows(out.format(), request.command, out.from_file())) {
    std::size_t index = 0;
    service::each_row(reply, [&](const Value& row) {
      out.record(reply.record, row);
      return out.has_time(index++, reply.rows.size);
    });
  } else {
    out.record(reply.record);
  }
}

}  // namespace cli
