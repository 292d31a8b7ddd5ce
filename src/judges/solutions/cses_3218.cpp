// CSES 3218, Knight Moves Queries.
//
// Problem: a board has the corner (1, 1) and no other. For each of up to 100,000 squares, with
// coordinates up to 10^9, print how many moves a knight needs to reach that corner.
//
// Idea: no search can go so far, but a formula gives the distance on a board with no edges. The
// edges are in the way only for (2, 2): both of its ways of two moves leave the board.
//
// Cost: O(1) for each square.

#include <iostream>
#include "methods/formula.hpp"

int main() {
    // The streams are much faster if they need not keep in step with printf and scanf, and if the
    // output is not flushed before each read.
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int squares;
    std::cin >> squares;
    for (int index = 0; index < squares; ++index) {
        int x, y;
        std::cin >> x >> y;
        const int moves = (x == 2 && y == 2) ? 4 : moves_without_edges(x - 1, y - 1);
        std::cout << moves << '\n';
    }
}
