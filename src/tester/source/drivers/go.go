package main; import (driverJSON "encoding/json"; driverIO "io"; driverOS "os"; driverRegexp "regexp"; driverStrconv "strconv"); @imports@@code@

// The imports share the first line, so that the user's lines keep their numbers.
@declarations@
func main() {
	text, _ := driverIO.ReadAll(driverOS.Stdin)
	values := []int{}
	for _, word := range driverRegexp.MustCompile(`-?\d+`).FindAllString(string(text), -1) {
		value, _ := driverStrconv.Atoi(word)
		values = append(values, value)
	}
	side := 0
	for (side+1)*(side+1) <= len(values) {
		side++
	}
	grid := make([][]int, side)
	for row := range grid {
		grid[row] = append(grid[row], values[row*side:(row+1)*side]...)
	}
	result, _ := driverJSON.Marshal(@function@(@arguments@))
	driverOS.WriteFile(driverOS.Getenv("KNIGHT_RESULT"), append(result, '\n'), 0o600)
}
