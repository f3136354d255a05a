#pragma once

#include <iosfwd>

namespace sanban::gomoku {

/// Acts as an engine under the Gomocup (Piskvork) protocol, until `END` or the end of the input.
void serveGomocup(std::istream& input, std::ostream& output, int threads = 1);

} // namespace sanban::gomoku
