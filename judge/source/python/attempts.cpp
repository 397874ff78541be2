// Makes each solution in a Python file run alone.

#include <algorithm>

#include "source/candidates.hpp"
#include "source/parsed_source.hpp"
#include "source/python/parser.hpp"

namespace judge::python {
namespace {

/// Whether LeetCode has the module.
bool is_library(const std::string& module) {
    constexpr std::string_view modules =
        " __future__ _thread abc argparse array ast asyncio atexit base64 bdb binascii bisect "
        "builtins bz2 cProfile calendar cmath cmd code codecs codeop collections colorsys "
        "compileall concurrent configparser contextlib contextvars copy copyreg csv ctypes "
        "curses dataclasses datetime dbm decimal difflib dis doctest email encodings enum errno "
        "faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc getopt "
        "getpass gettext glob graphlib grp gzip hashlib heapq hmac html http imaplib importlib "
        "inspect io ipaddress itertools json keyword linecache locale logging lzma mailbox "
        "marshal math mimetypes mmap modulefinder multiprocessing netrc numbers operator "
        "optparse os pathlib pdb pickle pickletools pkgutil platform plistlib poplib posix "
        "posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc queue quopri random re "
        "readline reprlib resource rlcompleter runpy sched secrets select selectors shelve "
        "shlex shutil signal site smtplib socket socketserver sqlite3 sre_compile sre_constants "
        "sre_parse ssl stat statistics string stringprep struct subprocess symtable sys "
        "sysconfig syslog tabnanny tarfile tempfile termios textwrap threading time timeit "
        "tkinter token tokenize tomllib trace traceback tracemalloc tty turtle types typing "
        "unicodedata unittest urllib uuid venv warnings wave weakref webbrowser wsgiref xml "
        "xmlrpc zipapp zipfile zipimport zlib zoneinfo numpy sortedcontainers ";
    return is_listed(module, modules);
}

std::string module_file(const ImportedModule& import) {
    return import.name.substr(import.name.starts_with('.') ? 1 : 0) + ".py";
}

/// Blanks the other attempts that `chosen` does not need, and the `hidden` helpers that would
/// replace its own. Those above it do no harm, since the last definition wins.
void blank_other_attempts(std::string& code, const PythonSource& file, const Solutions& solutions,
                          const Declaration& chosen, const Words& needed, const Marks& hidden) {
    Words defined;
    for (const Declaration& other : file.declarations) {
        const std::string& name = other.names[0];
        const bool is_later = other.first > chosen.first;
        const bool is_repeated = !defined.insert(name).second;
        const bool is_needed = name == chosen.name() ? !is_later && contains(chosen.bases, name)
                                                     : needed.contains(name);
        const bool is_dropped = contains(solutions, &other)
                                    ? &other != &chosen && !is_needed
                                    : is_later && is_repeated && &chosen != solutions.back() &&
                                          hidden[statement_of(file.statements, other)];
        if (!is_dropped) continue;
        const Span span = file.tokens.span(other);
        blank(code, span);
        // The name stays bound, as other top-level code may set its attributes.
        const std::string empty_class = "class " + name + ":0";
        const size_t room = std::min(code.find('\n', span.begin), span.end) - span.begin;
        if (!is_repeated && empty_class.size() <= room) {
            code.replace(span.begin, empty_class.size(), empty_class);
        }
    }
}

Strings import_notes(const PythonSource& file) {
    Strings notes;
    for (const ImportedModule& import : file.imports) {
        const std::string name = module_file(import);
        const int line = import.keyword->line;
        if (is_library(import.name) || note_out_of_reach(notes, line, file.source, name)) continue;
        if (read_neighbour(file.source, name)) {
            advise(notes, line, "used {} from the same folder; paste it in", name);
        } else {
            advise(notes, line,
                   "the import of {} is skipped where that module is missing; remove it",
                   abridge(import.name, 80));
        }
    }
    return notes;
}

/// Adds the modules that `code`, which is what is left of `file`, imports from beside `source`.
void add_neighbours(SourceFiles& files, const Source& source, const PythonSource& file,
                    const std::string& code) {
    for (const ImportedModule& import : file.imports) {
        const std::string name = module_file(import);
        if (is_blanked(code, *import.keyword) || is_library(import.name) || files.contains(name))
            continue;
        if (const auto text = read_neighbour(source, name)) {
            const PythonSource module({name, files[name] = *text});
            add_neighbours(files, source, module, module.source.text);
        }
    }
}

}  // namespace

std::vector<Attempt> PythonSource::find_attempts(const Signature& signature) const {
    const std::vector<Candidate> candidates = choose_candidates(*this, signature);
    if (candidates.empty()) return {};
    const Strings on_imports = import_notes(*this);
    Solutions solutions;
    Indices places;
    for (const Candidate& each : candidates) {
        solutions.push_back(&declarations[each.index]);
        places.push_back(statement_of(statements, declarations[each.index]));
    }
    const Pruner pruner({statements.begin(), statements.end()}, places, {});

    std::vector<Attempt> found;
    for (const Candidate& candidate : candidates) {
        const Declaration& chosen = declarations[candidate.index];
        Attempt& attempt = found.emplace_back(name_attempt(*this, candidate, signature));
        attempt.notes.insert(attempt.notes.begin(), on_imports.begin(), on_imports.end());
        attempt.code = source.text;
        const size_t place = statement_of(statements, chosen);
        const Words needed = pruner.names_needed_by(place);
        Marks dropped(statements.size());
        const Indices tests =
            drop_tests(dropped, statements,
                       test_signs(*this, solutions, chosen, needed, attempt.method_names));
        for (const size_t test : tests) blank(attempt.code, tokens.span(statements[test]));
        if (!tests.empty()) note_tests(attempt.notes, *this, statements[tests[0]]);
        blank_other_attempts(attempt.code, *this, solutions, chosen, needed,
                             pruner.hidden_from(place));
        note_old_version(attempt, *this, chosen);
        note_own_nodes(attempt, *this, signature);
        for (const Span& mock : note_mocks(attempt, *this, signature)) blank(attempt.code, mock);
        add_neighbours(attempt.neighbours, source, *this, attempt.code);
    }
    return found;
}

}  // namespace judge::python
