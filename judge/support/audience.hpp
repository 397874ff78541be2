#pragma once

#include <string>

// A message that advises a flag or a command is of no use on the page, which has buttons instead.
namespace judge {

/// From now on, the messages of this process and of the judges that it starts are for the page.
/// Call it before any thread starts.
void speak_to_page();

bool speaks_to_page();

/// The wording that suits whoever reads it.
std::string advice(std::string in_terminal, std::string on_page);

}  // namespace judge
