package dice

import (
	"math/big"
	"testing"
)

func BenchmarkOdds(b *testing.B) {
	for _, c := range []struct {
		text     string
		baseline func() map[int]*big.Rat
	}{
		{"100d6", func() map[int]*big.Rat { return plainSum(100, 6) }},
		{"20d20kh10", func() map[int]*big.Rat { return plainKeep(20, 20, 10) }},
		{"100d10kh50", func() map[int]*big.Rat { return plainKeep(100, 10, 50) }},
	} {
		b.Run(c.text+"/weights", func(b *testing.B) {
			for b.Loop() {
				mustOdds(b, c.text)
			}
		})
		b.Run(c.text+"/reduced", func(b *testing.B) {
			for b.Loop() {
				_, odds := mustOdds(b, c.text)
				for _, value := range odds.Values() {
					odds.Chance(value)
				}
			}
		})
		b.Run(c.text+"/baseline", func(b *testing.B) {
			for b.Loop() {
				c.baseline()
			}
		})
	}
}

func BenchmarkRoll(b *testing.B) {
	g := Random()
	b.Run("1d10+14/parsed", func(b *testing.B) {
		for b.Loop() {
			expr, _ := Parse("1d10+14")
			_, _ = expr.Roll(g)
		}
	})
	b.Run("1d10+14/baseline", func(b *testing.B) {
		for b.Loop() {
			_, _ = g.Face(10)
		}
	})
}

func addProduct(chances map[int]*big.Rat, value int, a, b *big.Rat) {
	if chances[value] == nil {
		chances[value] = new(big.Rat)
	}
	chances[value].Add(chances[value], new(big.Rat).Mul(a, b))
}

// plainSum convolves fractions, one die at a time.
func plainSum(n, sides int) map[int]*big.Rat {
	chances, each := map[int]*big.Rat{0: big.NewRat(1, 1)}, big.NewRat(1, int64(sides))
	for range n {
		next := map[int]*big.Rat{}
		for value, p := range chances {
			for face := 1; face <= sides; face++ {
				addProduct(next, value+face, p, each)
			}
		}
		chances = next
	}
	return chances
}

// plainKeep convolves fractions one face at a time, highest first, over how many dice show that face.
func plainKeep(n, sides, keep int) map[int]*big.Rat {
	done, open := map[int]*big.Rat{}, map[int]map[int]*big.Rat{0: {0: big.NewRat(1, 1)}}
	for face := sides; face >= 1; face-- {
		next := map[int]map[int]*big.Rat{}
		for placed, chances := range open {
			left := n - placed
			for showing := 0; showing <= left; showing++ {
				ways := new(big.Int).Binomial(int64(left), int64(showing))
				chance := new(big.Rat).SetFrac(ways.Mul(ways, power(whole(face-1), left-showing)), power(whole(face), left))
				if chance.Sign() == 0 {
					continue
				}
				into := done
				if now := placed + showing; now < keep {
					if next[now] == nil {
						next[now] = map[int]*big.Rat{}
					}
					into = next[now]
				}
				for value, p := range chances {
					addProduct(into, value+face*min(showing, keep-placed), p, chance)
				}
			}
		}
		open = next
	}
	return done
}
