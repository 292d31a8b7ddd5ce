// UVa 11643, Knight Tour.
//
// Problem: on an N by N board, with N from 4 to 1000, find the length of the shortest closed route
// of a knight through K given squares, with K at most 16. There are up to 100 cases.
//
// Idea: a formula gives the distance between any two squares, so the board is never searched. What
// is left is the travelling salesman problem, for which Held and Karp's dynamic programme finds
// the shortest way through each set of stops to each last stop.
//
// Cost: O(2^K K^2) for each case, whatever N is.
//
// Choose "C++11" in the judge's menu. Its "C++" is C++98, which cannot build this file.

#include <array>
#include <cstdlib>
#include <iostream>
#include <vector>
#include "methods/formula.hpp"
#include "methods/square_board.hpp"

const int MOST_STOPS = 16;

// A number of moves for each stop. No route has 11,000 moves, so a short is enough. With that and a
// fixed size, the compiler can work on many stops at once.
using Lengths = std::array<short, MOST_STOPS>;
const short NO_WAY = 20000;

// The shortest way to one more stop, given the ways to each stop and the legs from there to it.
short go_on(const Lengths& ways, const Lengths& legs) {
    short best = NO_WAY;
    for (int stop = 0; stop < MOST_STOPS; ++stop) {
        best = std::min(best, static_cast<short>(ways[stop] + legs[stop]));
    }
    return best;
}

int shortest_round_trip(int side, const std::vector<Square>& stops) {
    const int count = static_cast<int>(stops.size());
    std::vector<Lengths> legs_to(count);
    for (int to = 0; to < count; ++to) {
        for (int from = 0; from < count; ++from) {
            legs_to[to][from] = static_cast<short>(moves_between(side, stops[from], stops[to]));
        }
    }
    // A round trip can begin anywhere, so the last stop is home. The others are the bits of a set.
    const int home = count - 1;
    const int sets = 1 << home;
    Lengths no_ways;
    no_ways.fill(NO_WAY);
    // shortest[set][last] is the length of the shortest way from home through the set to `last`.
    std::vector<Lengths> shortest(sets, no_ways);
    shortest[0][home] = 0;
    for (int set = 1; set < sets; ++set) {
        for (int last = 0; last < home; ++last) {
            const int bit = 1 << last;
            if ((set & bit) != 0) {
                shortest[set][last] = go_on(shortest[set ^ bit], legs_to[last]);
            }
        }
    }
    return go_on(shortest.back(), legs_to[home]);
}

int main() {
    int cases;
    std::cin >> cases;
    for (int number = 1; number <= cases; ++number) {
        int side, count;
        std::cin >> side >> count;
        std::vector<Square> stops(count);
        for (Square& stop : stops) {
            int row, column;
            std::cin >> row >> column;
            stop = Square{row - 1, column - 1};
        }
        std::cout << "Case " << number << ": " << shortest_round_trip(side, stops) << '\n';
    }
}
