#include "core/gomoku/protocols/gomocup_server.h"

#include <iostream>

/// Gomocup's managers look for a program named pbrain-*, and may give it no arguments.
int main() {
    sanban::gomoku::serveGomocup(std::cin, std::cout);
}
