/// The fewest moves that go `down` rows and `across` columns, on a board with no edges.
fn moves_without_edges(down: u32, across: u32) -> u32 {
    // Very near the start, the knight has to go away before it can come back.
    match (down, across) {
        (0, 1) | (1, 0) => return 3,
        (2, 2) => return 4,
        _ => {}
    }
    // A move covers at most 2 squares along one axis, and 3 along both together.
    let along_one_axis = down.max(across).div_ceil(2);
    let along_both_axes = (down + across).div_ceil(3);
    let least = along_one_axis.max(along_both_axes);
    // Every move changes colour, so the number of moves is even exactly if down + across is.
    least + (least + down + across) % 2
}
