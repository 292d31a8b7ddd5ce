// UVa 439 and POJ 2243, Knight Moves.
//
// Problem: for each line of two squares of a chessboard, say in a sentence how many moves a knight
// needs from the one to the other. The sentence has "moves" even for one move.
//
// Idea: breadth-first search from the first square.
//
// Cost: 64 squares and at most 8 moves from each, for every line.
//
// It keeps to C++98, because POJ's compilers are old.

#include <iostream>
#include "methods/breadth_first.hpp"

// The square of a name such as "e2".
Square square_named(const std::string& name) {
    const Square square = {name[1] - '1', name[0] - 'a'};
    return square;
}

int main() {
    const Board chessboard(8, std::string(8, '.'));
    std::string from, to;
    while (std::cin >> from >> to) {
        const Square target = square_named(to);
        const int moves = distances_from(square_named(from), chessboard)[target.row][target.column];
        std::cout << "To get from " << from << " to " << to << " takes " << moves << " knight moves.\n";
    }
}
