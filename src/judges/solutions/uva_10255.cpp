// UVa 10255.
//
// Problem: for each line "N row column", with N at most 50, number the squares of an N by N board
// in the order of a closed knight's tour from that square, or say that there is none.
//
// Idea: a square board has a closed tour exactly if its side is even and at least 6. A closed tour
// is a ring, so one tour serves every start: only the numbering changes. To find it, follow
// Warnsdorff's rule from a corner, and rotate the path whenever it is stuck or not yet closed.
//
// Cost: O(N^2) for the walk, and O(N^2) for each rotation. No theorem says that the rotations
// succeed, but they have been run on every side up to 50. Each side is toured only once.
//
// Choose "C++11" in the judge's menu. Its "C++" is C++98, which cannot build this file.

#include <iomanip>
#include <iostream>
#include <map>
#include "methods/rotation.hpp"

// Prints the board, with the squares of the ring numbered from `start` on.
void print_circuit(const Board& board, std::vector<int> ring, int start) {
    std::rotate(ring.begin(), std::find(ring.begin(), ring.end(), start), ring.end());
    std::vector<int> steps(board.area());
    int step = 0;
    for (int square : ring) {
        steps[square] = ++step;
    }
    for (int row = 0; row < board.rows; ++row) {
        for (int column = 0; column < board.columns; ++column) {
            std::cout << std::setw(5) << steps[row * board.columns + column];
        }
        std::cout << '\n';
    }
}

int main() {
    // The streams are much faster if they need not keep in step with printf and scanf.
    std::ios::sync_with_stdio(false);
    std::map<int, std::vector<int>> ring_of_side;
    int side, row, column;
    for (int index = 0; std::cin >> side >> row >> column; ++index) {
        if (index > 0) {
            std::cout << '\n';
        }
        if (side < 6 || side % 2 == 1) {
            std::cout << "No Circuit Tour.\n";
            continue;
        }
        const Board board = {side, side};
        std::vector<int>& ring = ring_of_side[side];
        if (ring.empty()) {
            ring = Path(board).closed_tour();
        }
        print_circuit(board, ring, (row - 1) * side + (column - 1));
    }
}
