// SPOJ NAKANJ, Minimum Knight Moves.
//
// Problem: for each of up to 4096 pairs of squares of a chessboard, print how many moves a knight
// needs from the one to the other.
//
// Idea: there are only 64 starts, so run a breadth-first search from each before any pair is read.
//
// Cost: 64 searches of 64 squares, and then one look-up for each pair.

#include <iostream>
#include "methods/breadth_first.hpp"

const int SIDE = 8;

// Reads a name such as "e2".
Square read_square() {
    char file, rank;
    std::cin >> file >> rank;
    const Square square = {rank - '1', file - 'a'};
    return square;
}

int main() {
    // The streams are much faster if they need not keep in step with printf and scanf, and if the
    // output is not flushed before each read.
    std::ios::sync_with_stdio(false);
    std::cin.tie(NULL);

    const Board chessboard(SIDE, std::string(SIDE, '.'));
    Distances tables[SIDE][SIDE];
    for (int row = 0; row < SIDE; ++row) {
        for (int column = 0; column < SIDE; ++column) {
            const Square start = {row, column};
            tables[row][column] = distances_from(start, chessboard);
        }
    }

    int pairs;
    std::cin >> pairs;
    for (int index = 0; index < pairs; ++index) {
        const Square start = read_square();
        const Square target = read_square();
        std::cout << tables[start.row][start.column][target.row][target.column] << '\n';
    }
}
