#include <queue>
#include <string>
#include <vector>

struct Square {
    int row;
    int column;
};

// A board is a picture, with a string for each row. The knight lands anywhere but on a '#'.
typedef std::vector<std::string> Board;

// For each row and column, a number of moves.
typedef std::vector<std::vector<int> > Distances;

const int UNREACHED = -1;

// The eight moves of a knight.
const int DOWN[8] = {2, 2, -2, -2, 1, 1, -1, -1};
const int RIGHT[8] = {1, -1, 1, -1, 2, -2, 2, -2};

// The fewest moves from `start` to each square, or UNREACHED where there is no way.
Distances distances_from(Square start, const Board& board) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());
    Distances distance(rows, std::vector<int>(columns, UNREACHED));
    distance[start.row][start.column] = 0;
    // Squares leave the queue in order of distance, so the first way to reach one is a shortest.
    std::queue<Square> queue;
    queue.push(start);
    while (!queue.empty()) {
        const Square from = queue.front();
        queue.pop();
        const int moves = distance[from.row][from.column] + 1;
        for (int move = 0; move < 8; ++move) {
            const Square to = {from.row + DOWN[move], from.column + RIGHT[move]};
            if (to.row < 0 || to.row >= rows || to.column < 0 || to.column >= columns) {
                continue;
            }
            if (distance[to.row][to.column] == UNREACHED && board[to.row][to.column] != '#') {
                distance[to.row][to.column] = moves;
                queue.push(to);
            }
        }
    }
    return distance;
}
