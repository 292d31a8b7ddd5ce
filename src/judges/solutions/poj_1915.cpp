// POJ 1915 and Baekjoon 7562, Knight Moves.
//
// Problem: for each scenario, print how many moves a knight needs between two squares of a square
// board with a side from 4 to 300. Coordinates count from 0.
//
// Idea: breadth-first search from the first square.
//
// Cost: O(side^2) for each scenario.
//
// It keeps to C++98, because POJ's compilers are old.

#include <iostream>
#include "methods/breadth_first.hpp"

int main() {
    int scenarios;
    std::cin >> scenarios;
    for (int scenario = 0; scenario < scenarios; ++scenario) {
        int side;
        Square start, target;
        std::cin >> side >> start.row >> start.column >> target.row >> target.column;
        const Board board(side, std::string(side, '.'));
        std::cout << distances_from(start, board)[target.row][target.column] << '\n';
    }
}
