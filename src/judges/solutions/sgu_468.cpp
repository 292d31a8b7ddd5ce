// SGU 468.
//
// Problem: number the squares of an N by N board, with N at most 250, in the order of a knight's
// tour from any square, or say that there is none.
//
// Idea: only the sides 2, 3 and 4 have no tour. On the others, follow Warnsdorff's rule from a
// corner. Where it gets stuck, backtracking would be hopeless on so large a board, so rotate the
// path instead until its end has a free neighbour. Nothing is recursive, so the stack stays small.
//
// Cost: O(N^2) for the walk, and O(N^2) for each of the few rotations. No theorem says that the
// rotations succeed, but they have been run on every side up to 250.

#include <iostream>
#include "methods/rotation.hpp"

int main() {
    // The streams are much faster if they need not keep in step with printf and scanf.
    std::ios::sync_with_stdio(false);
    int side;
    std::cin >> side;
    if (2 <= side && side <= 4) {
        std::cout << "No solution.\n";
        return 0;
    }
    const Board board = {side, side};
    std::vector<int> steps(board.area());
    int step = 0;
    for (int square : Path(board).tour()) {
        steps[square] = ++step;
    }
    std::cout << "There is solution:\n";
    for (int square = 0; square < board.area(); ++square) {
        std::cout << steps[square] << (square % side == side - 1 ? '\n' : ' ');
    }
}
