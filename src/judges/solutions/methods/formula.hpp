#include <algorithm>

// The fewest moves that go `down` rows and `across` columns, on a board with no edges. Both are
// from 0 to 10^9, so their sum fits in an int.
int moves_without_edges(int down, int across) {
    const int both = down + across;
    // Very near the start, the knight has to go away before it can come back.
    if (both == 1) {
        return 3;
    }
    if (down == 2 && across == 2) {
        return 4;
    }
    // A move covers at most 2 squares along one axis, and 3 along both together. The divisions
    // round up.
    const int along_one_axis = (std::max(down, across) + 1) / 2;
    const int along_both_axes = (both + 2) / 3;
    const int least = std::max(along_one_axis, along_both_axes);
    // Every move changes colour, so the number of moves is even exactly if down + across is.
    return least % 2 == both % 2 ? least : least + 1;
}
