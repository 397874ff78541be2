#pragma once

#include "harness/test_dir.hpp"

namespace judge::test {

/// Headless Chromium, driven through the DevTools protocol on a pipe.
class Browser {
public:
    Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    /// Opens a blank tab and goes to it. Tabs are numbered from 0.
    void add_tab();
    /// All that follows acts on this tab.
    void go_to_tab(size_t number) { session_ = sessions_.at(number); }
    /// Makes this tab's requests fail, or work again.
    void set_offline(bool is_offline);

    /// Loads a page afresh.
    void open(const std::string& address);
    void resize(int width, int height);
    /// The value of a JavaScript expression in the page.
    json evaluate(const std::string& expression);

    /// Waits for a visible element that matches `selector` and holds `text`, and returns all its
    /// text. Throws an Error with the page's text if none comes.
    std::string await(const std::string& selector, const std::string& text = "");
    /// These wait for their element too.
    void click(const std::string& selector, const std::string& text = "");
    void focus(const std::string& selector, const std::string& text = "");
    void fill(const std::string& selector, const std::string& text);

    enum Modifiers { None = 0, Control = 2, Shift = 8 };
    /// A key, at the element that has the focus.
    void press(const std::string& key, int modifiers = None);
    /// As that, on another layout: `place` names the key as it is on a US keyboard.
    void press_at(const std::string& place, const std::string& key, int modifiers);
    void type(const std::string& text);

    /// Uncaught exceptions, and what the content security policy blocked.
    const Strings& faults() const { return faults_; }
    /// How often the browser has asked whether to go on. It is always told to.
    int questions() const { return questions_; }

private:
    /// Returns the id that the reply will have.
    int post(const std::string& method, const json& parameters);
    /// Waits for the next message, and deals with it if it is an event.
    json receive();
    json call(const std::string& method, const json& parameters = json::object());

    TempDir profile_;
    Descriptor socket_;
    int pid_ = 0;
    int last_id_ = 0;
    int questions_ = 0;
    int loads_ = 0;
    Strings sessions_;
    std::string session_;
    std::string unread_;
    Strings faults_;
};

}  // namespace judge::test
