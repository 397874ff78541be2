#include "serve/server.hpp"

#include <algorithm>

#include "calling/calling.hpp"
#include "serve/earlier_ports.hpp"
#include "serve/kept_texts.hpp"
#include "serve/node_numbers.hpp"
#include "serve/rules.hpp"
#include "serve/variant_files.hpp"

namespace judge::serve {
namespace {

/// Each holds a thread, and the other threads go on saving files.
constexpr size_t most_commands = 16;
constexpr int threads = 32;

constexpr const char* page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'";
constexpr const char* bench_policy =
    "default-src 'none'; style-src 'unsafe-inline'; sandbox; frame-ancestors 'self'";

std::string json_line(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace) + "\n";
}

/// Through a provider, since the library would spend long on compressing a plain body.
void send(httplib::Response& response, std::string bytes, const std::string& type) {
    const size_t length = bytes.size();
    response.set_content_provider(
        length, type,
        [length, bytes = std::move(bytes)](size_t offset, size_t count, httplib::DataSink& sink) {
            return offset < length && sink.write(&bytes[offset], std::min(count, length - offset));
        });
}

void send_json(httplib::Response& response, const json& value) {
    send(response, json_line(value), "application/json");
}

/// An error is plain text, which a person can read too.
void answer(httplib::Response& response, const std::function<void()>& respond) {
    const auto refuse = [&](int status, const std::string& message) {
        response.status = status;
        response.set_content(message + "\n", "text/plain; charset=utf-8");
    };
    try {
        respond();
    } catch (const Refusal& refusal) {
        refuse(refusal.status, refusal.what());
    } catch (const DiskFull& error) {
        refuse(507, error.what());
    } catch (const std::exception& error) {
        refuse(400, Error(error.what()).what());
    }
}

json workspace_facts(const Catalogue& catalogue) {
    json languages = json::array();
    for (const Language* language : program_languages()) {
        languages.push_back({{"name", language->name},
                             {"has_functions", language->has_functions()},
                             {"title", language->title},
                             {"extension", language->extensions[0]}});
    }
    return {{"folder", catalogue.require_workspace().string()}, {"languages", languages}};
}

json problem_facts(const Catalogue& catalogue, const Problem& problem) {
    return {{"built_in", catalogue.is_built_in(problem.slug)},
            {"has_answers", !needs_reference(problem)},
            {"node_numbers", node_numbers(problem)}};
}

json parse_body(const std::string& body) {
    const auto limit_depth = [](int depth, json::parse_event_t, const json&) {
        if (depth > 4) fail("the request is nested too deeply");
        return true;
    };
    json parsed = json::parse(body, limit_depth, false);
    if (!parsed.is_object()) fail("the request is not a JSON object");
    return parsed;
}

}  // namespace

Server::Server(const fs::path& workspace, int port, Strings judge)
    : catalogue_(workspace),
      judge_(std::move(judge)),
      files_(read_page_files()),
      guard_(listen(port)) {}

int Server::listen(int port) {
    // The library's own options would let two servers share a port.
    http_.set_socket_options([](socket_t socket) {
        const int on = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    });
    http_.set_tcp_nodelay(true);
    const std::vector<int> wanted = port == 0 ? earlier_ports(catalogue_) : std::vector{port};
    const auto free = std::ranges::find_if(wanted, [this](int each) {
        const bool is_bound = http_.bind_to_port("127.0.0.1", each);
        // Newer releases of the library try no other port until they are stopped.
        if (!is_bound) http_.stop();
        return is_bound;
    });
    const int bound = free != wanted.end() ? *free
                      : port == 0          ? http_.bind_to_any_port("127.0.0.1")
                                           : -1;
    if (bound > 0) {
        remember_port(catalogue_, bound);
        return bound;
    }
    fail("cannot listen on port {}: {}; give another with --port N, or --port 0 for any free one",
         port,
         errno == EACCES ? "it needs root" : "it is in use, perhaps by another 'judge serve'");
}

void Server::run() {
    using Routing = httplib::Server::HandlerResponse;
    http_.new_task_queue = [] { return new httplib::ThreadPool(threads); };
    // The unread body of a refused request must not be taken for the next request.
    http_.set_keep_alive_max_count(1);
    http_.set_payload_max_length(most_request_bytes);
    http_.set_default_headers({{"Cache-Control", "no-store"},
                               {"Cross-Origin-Resource-Policy", "same-origin"},
                               {"Referrer-Policy", "same-origin"},
                               {"X-Content-Type-Options", "nosniff"}});
    http_.set_pre_routing_handler([this](const auto& request, httplib::Response& response) {
        Routing routing = Routing::Handled;
        answer(response, [&] {
            guard_.admit(request);
            routing = Routing::Unhandled;
        });
        return routing;
    });
    http_.set_post_routing_handler([](const auto&, httplib::Response& response) {
        if (!response.has_header("Content-Security-Policy"))
            response.set_header("Content-Security-Policy", page_policy);
    });
    // The library's patterns recurse on each character, so they are kept short.
    const std::string path = guard_.root() + ".{0,80}";
    http_.Get(path, [this](const auto& request, auto& response) {
        answer(response, [&] { get(request, response); });
    });
    http_.Post(path, [this](const auto& request, auto& response) {
        answer(response, [&] { post(request, response); });
    });
    if (!http_.listen_after_bind()) fail_errno("the server stopped");
}

void Server::get(const httplib::Request& request, httplib::Response& response) {
    const std::string path = request.path.substr(guard_.root().size());
    const std::string slug = request.get_param_value("problem");
    if (const auto file = files_.find(path); file != files_.end()) {
        send(response, file->second.bytes, file->second.type);
    } else if (path == "api/workspace") {
        send_json(response, workspace_facts(catalogue_));
    } else if (path == "api/problem") {
        send_json(response, problem_facts(catalogue_, problem_named(catalogue_, slug)));
    } else if (path == "api/kept") {
        send_json(response, kept_texts(catalogue_, problem_named(catalogue_, slug)));
    } else if (path == "api/rules") {
        send_json(response, rules_of(catalogue_, problem_named(catalogue_, slug)));
    } else if (path == "api/variants") {
        send_json(response, variants_of(catalogue_, problem_named(catalogue_, slug)));
    } else if (path == "api/file") {
        send_json(response, open_variant(catalogue_, problem_named(catalogue_, slug),
                                         request.get_param_value("name")));
    } else {
        const std::lock_guard lock(mutex_);
        if (path != bench_page || !bench_pages_.contains(slug))
            throw Refusal(404, "there is no such page");
        response.set_header("Content-Security-Policy", bench_policy);
        send(response, bench_pages_[slug], "text/html; charset=utf-8");
    }
}

void Server::post(const httplib::Request& request, httplib::Response& response) {
    const std::string path = request.path.substr(guard_.root().size());
    const json body = parse_body(request.body);
    if (path == "api/command") return stream_command(body, response);
    send_json(response, change(path, body));
}

json Server::change(const std::string& path, const json& body) {
    const auto problem = [&] { return problem_named(catalogue_, text_at(body, "problem")); };
    if (path == "api/file") {
        return {{"version",
                 save_variant(catalogue_, problem(), text_at(body, "name"), text_at(body, "text"),
                              text_at(body, "version"), body.value("keep_as", ""))}};
    }
    if (path == "api/keep") {
        const KeptText kept{text_at(body, "name"), text_at(body, "text"), text_at(body, "reason")};
        return {{"id", id_of(kept)}, {"is_new", keep_text(catalogue_, problem(), kept)}};
    }
    if (path == "api/rename") {
        return {{"name", rename_variant(catalogue_, problem(), text_at(body, "name"),
                                        text_at(body, "wanted"))}};
    }
    if (path == "api/delete")
        return {{"id", delete_variant(catalogue_, problem(), text_at(body, "name"))}};
    if (path == "api/rules") return save_rules(catalogue_, problem(), body);
    if (path == "api/discard") {
        discard_text(catalogue_, problem(), text_at(body, "id"));
    } else if (path == "api/stop") {
        stop_command(body.value("id", 0));
    } else {
        throw Refusal(404, "there is no such page");
    }
    return json::object();
}

void Server::stop_command(int id) {
    const std::lock_guard lock(mutex_);
    if (const auto command = commands_[id].lock()) command->stop();
}

/// Sends a line for each event, with the `id` that stops the command. When the page closes the
/// connection a write fails, and the response is destroyed with the command.
void Server::stream_command(const json& request, httplib::Response& response) {
    CommandLine words = command_line(catalogue_, request);
    const std::lock_guard starting(mutex_);
    std::erase_if(commands_, [](const auto& entry) { return entry.second.expired(); });
    if (commands_.size() >= most_commands)
        throw Refusal(503, "too many commands are running; stop one first");
    const auto command =
        std::make_shared<RunningCommand>(judge_, std::move(words), catalogue_.require_workspace());
    const int id = ++last_command_;
    commands_[id] = command;
    const auto provide = [this, id, command, slug = request.value("problem", "")](
                             size_t, httplib::DataSink& sink) {
        json event;
        try {
            event = command->next_event();
            const std::string page = event.contains("status") ? command->written_page() : "";
            const std::lock_guard lock(mutex_);
            if (!page.empty()) bench_pages_[slug] = page;
        } catch (const std::exception& error) {
            event = {{"status", 2}, {"output", ""}, {"messages", Strings{error.what()}}};
        }
        event["id"] = id;
        const std::string line = json_line(event);
        if (!sink.write(line.data(), line.size())) return false;
        if (event.contains("status")) sink.done();
        return true;
    };
    response.set_chunked_content_provider("application/x-ndjson", provide);
}

}  // namespace judge::serve
