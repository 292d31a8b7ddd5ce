// Bailian 4123.
//
// Problem: count the knight's tours of an n by m board that start on a given square. The sides
// are under 10, and the boards that are asked have at most about 28 squares.
//
// Idea: backtracking through every path. A free square that only one move can still reach or leave
// is a dead end, and must be the tour's last. So a path that leaves two dead ends is dropped.
//
// Cost: exponential. That one rule cuts the search to a few milliseconds on these boards.
//
// It keeps to C++98, because Bailian's compilers may be old.

#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <vector>

// Squares are numbered row by row from 0.
class TourCounter {
public:
    TourCounter(int rows, int columns)
        : area(rows * columns), neighbours(area), is_free(area, true), usable_moves(area) {
        for (int from = 0; from < area; ++from) {
            for (int to = 0; to < area; ++to) {
                // Only 1 by 2 and 2 by 1 have the product 2.
                if (std::abs((from / columns - to / columns) * (from % columns - to % columns)) == 2) {
                    neighbours[from].push_back(to);
                    ++usable_moves[from];
                }
            }
        }
    }

    int tours_from(int start) {
        int dead_ends = 0;
        for (int square = 0; square < area; ++square) {
            if (usable_moves[square] <= 1) {
                ++dead_ends;
            }
        }
        return count_from(start, area - 1, dead_ends);
    }

private:
    int area;
    std::vector<std::vector<int> > neighbours;
    std::vector<bool> is_free;
    // For each square, how many of its neighbours are free or have the knight on them. A free
    // square with at most one is a dead end.
    std::vector<int> usable_moves;

    // In how many ways the tour can be finished, if the knight now lands on the free square `here`.
    int count_from(int here, int moves_left, int dead_ends) {
        if (moves_left == 0) {
            return 1;
        }
        if (usable_moves[here] <= 1) {
            --dead_ends;
        }
        if (dead_ends > 1) {
            return 0;
        }
        // Whichever way the knight goes on, no move can use this square again.
        const std::vector<int>& around = neighbours[here];
        is_free[here] = false;
        for (std::size_t index = 0; index < around.size(); ++index) {
            --usable_moves[around[index]];
            if (is_free[around[index]] && usable_moves[around[index]] == 1) {
                ++dead_ends;
            }
        }
        int tours = 0;
        for (std::size_t index = 0; index < around.size(); ++index) {
            if (is_free[around[index]]) {
                tours += count_from(around[index], moves_left - 1, dead_ends);
            }
        }
        for (std::size_t index = 0; index < around.size(); ++index) {
            ++usable_moves[around[index]];
        }
        is_free[here] = true;
        return tours;
    }
};

int main() {
    int cases;
    std::cin >> cases;
    for (int index = 0; index < cases; ++index) {
        int rows, columns, row, column;
        std::cin >> rows >> columns >> row >> column;
        std::cout << TourCounter(rows, columns).tours_from(row * columns + column) << '\n';
    }
}
