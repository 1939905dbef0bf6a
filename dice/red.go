package dice

// Critical says what a natural face of dRED, the check die of Cyberpunk RED, does with one more d10:
// +1 adds it, -1 subtracts it, and 0 rolls no more. The second die is never critical.
func Critical(face int) int {
	switch face {
	case 10:
		return +1
	case 1:
		return -1
	}
	return 0
}

type redDice struct{ count int }

func (d redDice) roll(r *rolling) (int, error) {
	total := 0
	for range d.count {
		first, err := r.die(Die{Sides: 10})
		if err != nil {
			return 0, err
		}
		total += first.Face
		sign := Critical(first.Face)
		if sign == 0 {
			continue
		}
		first.Exploded = true
		second, err := r.die(Die{Sides: 10})
		if err != nil {
			return 0, err
		}
		second.Subtracted = sign < 0
		total += sign * second.Face
	}
	return total, nil
}
