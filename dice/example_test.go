package dice_test

import (
	"fmt"

	"github.com/referee-rpg/referee/dice"
)

func ExampleExpr_Odds() {
	expr, _ := dice.Parse("2d4kh1 + 1")
	odds, err := expr.Odds()
	if err != nil {
		fmt.Println(err) // too large; the error names the limit
		return
	}
	for _, value := range odds.Values() {
		fmt.Println(value, odds.Chance(value))
	}
	fmt.Println("4 or more:", odds.AtLeast(4))
	fmt.Println("mean:", odds.Mean().FloatString(3))
	// Output:
	// 2 1/16
	// 3 3/16
	// 4 5/16
	// 5 7/16
	// 4 or more: 3/4
	// mean: 4.125
}

func ExampleOdds_Cut() {
	expr, _ := dice.Parse("d10!")
	odds, _ := expr.Odds()
	fmt.Println(odds.Chance(11), odds.Cut())
	// Output: 1/100 1/10000000000000
}

func ExampleDie() {
	expr, _ := dice.Parse("2d10>=8[skill] + dF[luck]")
	result, _ := expr.Roll(dice.Faces(9, 3, -1))
	for _, die := range result.Dice {
		fmt.Println(die.Label, die.Face, die.Success)
	}
	// Output:
	// skill 9 true
	// skill 3 false
	// luck -1 false
}
