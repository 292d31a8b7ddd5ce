// POJ 2488.
//
// Problem: a board has p numbers and q letters, and at most 26 squares. Print the knight's tour
// that comes first in dictionary order, or "impossible".
//
// Idea: backtracking that tries squares in dictionary order finds that tour first. A rectangle
// that has a tour has one from a corner, so only A1 is tried as the start.
//
// Cost: exponential, but no board this small needs more than a few milliseconds.
//
// It keeps to C++98, because POJ's compilers are old.

#include <bitset>
#include <cstddef>
#include <iostream>
#include <vector>

// Its letter and its number both count from 0.
struct Square {
    int letter;
    int number;
};

// The eight moves of a knight, in the dictionary order of the squares that they reach.
const int LETTERS_ON[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int NUMBERS_ON[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

const int MOST_SQUARES = 26;

struct Search {
    int letters;
    int numbers;
    std::bitset<MOST_SQUARES> visited;
    std::vector<Square> path;

    // Tries to finish the tour by way of this square. If it cannot, the path is left as it was.
    bool visit(Square here) {
        if (here.letter < 0 || here.letter >= letters || here.number < 0 || here.number >= numbers) {
            return false;
        }
        const int bit = here.letter * numbers + here.number;
        if (visited[bit]) {
            return false;
        }
        visited[bit] = true;
        path.push_back(here);
        if (static_cast<int>(path.size()) == letters * numbers) {
            return true;
        }
        for (int move = 0; move < 8; ++move) {
            const Square next = {here.letter + LETTERS_ON[move], here.number + NUMBERS_ON[move]};
            if (visit(next)) {
                return true;
            }
        }
        path.pop_back();
        visited[bit] = false;
        return false;
    }
};

void print_path(const std::vector<Square>& path) {
    for (std::size_t step = 0; step < path.size(); ++step) {
        std::cout << static_cast<char>('A' + path[step].letter) << path[step].number + 1;
    }
}

int main() {
    int scenarios;
    std::cin >> scenarios;
    for (int scenario = 1; scenario <= scenarios; ++scenario) {
        Search search;
        std::cin >> search.numbers >> search.letters;
        std::cout << "Scenario #" << scenario << ":\n";
        const Square a1 = {0, 0};
        if (search.visit(a1)) {
            print_path(search.path);
        } else {
            std::cout << "impossible";
        }
        std::cout << "\n\n";
    }
}
