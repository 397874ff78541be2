// Lets a module link before it has a source file.
