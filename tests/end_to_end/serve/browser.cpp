#include "end_to_end/serve/browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "harness/chromium.hpp"
#include "sandbox/linux/launch.hpp"

namespace judge::test {
namespace {

std::string finder(const std::string& selector, const std::string& text) {
    return fmt::format(
        "[...document.querySelectorAll({})].find((each) => each.getClientRects().length > 0 && "
        "each.textContent.includes({}))",
        json(selector).dump(), json(text).dump());
}

}  // namespace

Browser::Browser() {
    Strings words = headless_chromium(profile_.path()) + Strings{"--remote-debugging-pipe"};
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        fail_errno("socketpair");
    socket_ = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int number : {3, 4})
        posix_spawn_file_actions_adddup2(&actions, theirs.get(), number);
    for (const int number : {1, 2})
        posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_WRONLY, 0);
    errno =
        posix_spawn(&pid_, words[0].c_str(), &actions, nullptr, c_strings(words).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (errno != 0) fail_errno("cannot start " + words[0]);

    add_tab();
}

void Browser::set_offline(bool is_offline) {
    call("Network.enable");
    call("Network.emulateNetworkConditions", {{"offline", is_offline},
                                              {"latency", 0},
                                              {"downloadThroughput", -1},
                                              {"uploadThroughput", -1}});
}

void Browser::add_tab() {
    session_.clear();
    const json target = call("Target.createTarget", {{"url", "about:blank"}}).at("targetId");
    session_ =
        call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}}).at("sessionId");
    sessions_.push_back(session_);
    call("Runtime.enable");
    call("Log.enable");
    call("Page.enable");
    call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
    resize(1280, 800);
}

Browser::~Browser() {
    socket_ = {};  // Chromium ends with its pipe.
    waitpid(pid_, nullptr, 0);
}

int Browser::post(const std::string& method, const json& parameters) {
    json request{{"id", ++last_id_}, {"method", method}, {"params", parameters}};
    if (!session_.empty()) request["sessionId"] = session_;
    const std::string text = request.dump() + '\0';
    if (send(socket_.get(), text.data(), text.size(), MSG_NOSIGNAL) < 0)
        fail_errno("Chromium has ended");
    return last_id_;
}

json Browser::receive() {
    std::array<char, 4096> bytes;
    while (unread_.find('\0') == std::string::npos) {
        const ssize_t count = read(socket_.get(), bytes.data(), bytes.size());
        if (count <= 0) fail("Chromium has ended");
        unread_.append(bytes.data(), count);
    }
    const size_t end = unread_.find('\0');
    json message = json::parse(unread_.substr(0, end));
    unread_.erase(0, end + 1);
    if (message["method"] == "Page.loadEventFired" && message["sessionId"] == session_) ++loads_;
    if (message["method"] == "Page.javascriptDialogOpening") {
        ++questions_;
        post("Page.handleJavaScriptDialog", {{"accept", true}});
    }
    if (message["method"] == "Runtime.exceptionThrown" ||
        message["params"]["entry"]["source"] == "security")
        faults_.push_back(message["params"].dump());
    return message;
}

json Browser::call(const std::string& method, const json& parameters) {
    for (const int id = post(method, parameters);;) {
        if (json message = receive(); message["id"] == id) return message["result"];
    }
}

/// Chromium may never answer a request that comes while a page gives way to another.
void Browser::open(const std::string& address) {
    for (const std::string& url : {std::string("about:blank"), address}) {
        const int loads = loads_;
        call("Page.navigate", {{"url", url}});
        while (loads_ == loads) receive();
    }
}

void Browser::resize(int width, int height) {
    call("Emulation.setDeviceMetricsOverride",
         {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

json Browser::evaluate(const std::string& expression) {
    json reply =
        call("Runtime.evaluate",
             {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
    if (reply.contains("exceptionDetails")) fail("{} threw {}", expression, reply["result"].dump());
    return reply["result"]["value"];
}

std::string Browser::await(const std::string& selector, const std::string& text) {
    json found;
    if (eventually([&] {
            return (found = evaluate(finder(selector, text) + "?.textContent")).is_string();
        }))
        return found;
    fail("no {} came with '{}'\n{}\n{}", selector, text, join(faults_, "\n"),
         evaluate("document.body.innerText").get<std::string>());
}

void Browser::click(const std::string& selector, const std::string& text) {
    await(selector, text);
    evaluate(finder(selector, text) + ".click()");
}

void Browser::focus(const std::string& selector, const std::string& text) {
    await(selector, text);
    evaluate(finder(selector, text) + ".focus()");
}

void Browser::fill(const std::string& selector, const std::string& text) {
    focus(selector);
    press("a", Control);
    type(text);
}

void Browser::press(const std::string& key, int modifiers) {
    const std::map<std::string, int> codes{{"Tab", 9},     {"ArrowDown", 40}, {"Enter", 13},
                                           {"Escape", 27}, {"Backspace", 8},  {"End", 35},
                                           {"'", 222},     {"/", 191}};
    json event{
        {"key", key},
        {"modifiers", modifiers},
        {"windowsVirtualKeyCode", codes.contains(key) ? codes.at(key) : std::toupper(key[0])}};
    if (key == "Enter" && modifiers == None) event["text"] = "\r";
    for (const char* type : {"keyDown", "keyUp"}) {
        event["type"] = type;
        call("Input.dispatchKeyEvent", event);
    }
}

void Browser::press_at(const std::string& place, const std::string& key, int modifiers) {
    for (const char* type : {"keyDown", "keyUp"}) {
        call("Input.dispatchKeyEvent",
             {{"type", type}, {"code", place}, {"key", key}, {"modifiers", modifiers}});
    }
}

void Browser::type(const std::string& text) {
    call("Input.insertText", {{"text", text}});
}

}  // namespace judge::test
