// POJ 1915 and Baekjoon 7562, Knight Moves.
//
// Problem: for each scenario, print how many moves a knight needs between two squares of a square
// board with a side from 4 to 300. Coordinates count from 0.
//
// Idea: a breadth-first search would do, but it looks at the whole board for each scenario. On a
// board with no edges a formula gives the distance, and the edges matter only at the corners.
//
// Cost: O(1) for each scenario.
//
// It keeps to C++98, because POJ's compilers are old.

#include <cstdlib>
#include <iostream>
#include "methods/formula.hpp"
#include "methods/square_board.hpp"

int main() {
    int scenarios;
    std::cin >> scenarios;
    for (int scenario = 0; scenario < scenarios; ++scenario) {
        int side;
        Square start, target;
        std::cin >> side >> start.row >> start.column >> target.row >> target.column;
        std::cout << moves_between(side, start, target) << '\n';
    }
}
