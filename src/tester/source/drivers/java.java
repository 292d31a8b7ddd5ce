import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import javafx.util.*; @code@

// The imports share the first line, so that the user's lines keep their numbers.
class KnightDriver {
    public static void main(String[] ignored) throws Exception {
        java.util.Scanner scanner = new java.util.Scanner(System.in).useDelimiter("[^-0-9]+");
        int[] values = scanner.tokens().mapToInt(Integer::parseInt).toArray();
        int side = (int) Math.sqrt(values.length);
        int[][] grid = new int[side][];
        for (int row = 0; row < side; row++) grid[row] = java.util.Arrays.copyOfRange(values, row * side, (row + 1) * side);

        String inBrackets = java.util.Arrays.deepToString(new Object[] {new Solution().@function@(@arguments@)});
        String result = inBrackets.substring(1, inBrackets.length() - 1).replace(" ", "") + "\n";
        java.nio.file.Files.writeString(java.nio.file.Path.of(System.getenv("KNIGHT_RESULT")), result);
    }
}
