package cli

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"sort"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/names"
)

const (
	chartRows = 40 // apart from the two tails
	barWidth  = 40
	tailOneIn = 2000 // a long chart folds each end into one row, up to this chance
)

var barStyle = coloured(lipgloss.Cyan)

func (p *printer) distribution(expr *dice.Expr, odds *dice.Odds) {
	values := odds.Values()
	rows := chartOf(odds, values)
	width := len("value")
	tallest := 0.0
	for _, row := range rows {
		chance, _ := row.chance.Float64()
		width = max(width, len(row.label))
		tallest = max(tallest, chance)
	}
	p.line(heading.Render(expr.String()))
	p.hint(fmt.Sprintf("%*s  %7s  %8s", width, "value", "chance", "at least"))
	for _, row := range rows {
		chance, _ := row.chance.Float64()
		p.printf("%s  %7s  %8s%s\n", fmt.Sprintf("%*s", width, row.label), oddsPercent(row.chance), oddsPercent(row.atLeast), oddsBar(chance/tallest))
	}
	mean := strings.TrimSuffix(strings.TrimRight(odds.Mean().FloatString(2), "0"), ".")
	if mean == "-0" {
		mean = "0"
	}
	if cut, _ := odds.Cut().Float64(); cut > 0 {
		p.printf("mean %s\n", bold.Render(mean))
		p.hint(fmt.Sprintf("Explosions are endless: the longest, with a chance of %.1e in all, were cut off.", cut))
	} else {
		p.printf("mean %s, from %d to %d\n", bold.Render(mean), values[0], values[len(values)-1])
	}
	if len(rows) < len(values) {
		p.hint(fmt.Sprintf("%d outcomes in %d rows; --json lists each one.", len(values), len(rows)))
	}
}

type chartRow struct {
	label           string
	chance, atLeast *big.Rat
}

func chartOf(odds *dice.Odds, values []int) []chartRow {
	// Shares of what was not cut, so that the first row reads 100%.
	listed := odds.AtLeast(values[0])
	atLeast := func(value int) *big.Rat { return new(big.Rat).Quo(odds.AtLeast(value), listed) }
	var rows []chartRow
	add := func(label string, group []int) {
		from := atLeast(group[0])
		rows = append(rows, chartRow{label, new(big.Rat).Sub(from, atLeast(group[len(group)-1]+1)), from})
	}
	from, to := withoutTails(odds, values)
	if from > 0 {
		add(fmt.Sprintf("%d or less", values[from-1]), values[:from])
	}
	for rest, width := values[from:to], rowWidth(values[from:to]); len(rest) > 0; {
		// Rows stay on one grid, whatever gaps the values have.
		n, _ := slices.BinarySearch(rest, rest[0]+width-(rest[0]-values[from])%width)
		label := strconv.Itoa(rest[0])
		if n > 1 {
			label += " to " + strconv.Itoa(rest[n-1])
		}
		add(label, rest[:n])
		rest = rest[n:]
	}
	if to < len(values) {
		add(fmt.Sprintf("%d or more", values[to]), values[to:])
	}
	return rows
}

// withoutTails returns the stretch of values that is worth drawing.
func withoutTails(odds *dice.Odds, values []int) (from, to int) {
	if len(values) <= chartRows {
		return 0, len(values)
	}
	firstBelow := func(chance *big.Rat) int {
		return sort.Search(len(values), func(i int) bool { return odds.AtLeast(values[i]).Cmp(chance) < 0 })
	}
	from, to = firstBelow(big.NewRat(tailOneIn-1, tailOneIn))-1, firstBelow(big.NewRat(1, tailOneIn))
	// Folding saves nothing at an end that is short beside the rest, as in a flat or triangular chart.
	short := max(1, (to-from)/chartRows)
	if from <= short {
		from = 0
	}
	if len(values)-to <= short {
		to = len(values)
	}
	return from, to
}

// rowWidth is a round multiple of the spacing of the values, or rows would hold uneven numbers of them.
func rowWidth(values []int) int {
	if len(values) <= chartRows {
		return 1
	}
	spacing := 0
	for _, value := range values {
		for gap := value - values[0]; gap != 0; {
			spacing, gap = gap, spacing%gap
		}
	}
	for scale := spacing; ; scale *= 10 {
		for _, round := range []int{1, 2, 5} {
			if (values[len(values)-1]-values[0])/(round*scale) < chartRows {
				return round * scale
			}
		}
	}
}

// oddsPercent never rounds to impossible or to certain.
func oddsPercent(chance *big.Rat) string {
	text := new(big.Rat).Mul(chance, big.NewRat(100, 1)).FloatString(2)
	switch {
	case text == "0.00":
		return "<0.01%"
	case text == "100.00" && !chance.IsInt():
		return ">99.99%"
	}
	return text + "%"
}

func oddsBar(share float64) screenText {
	eighths := int(math.Round(share * barWidth * 8))
	if eighths == 0 {
		return ""
	}
	tips := []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}
	return "  " + barStyle.Render(strings.Repeat("█", eighths/8)+tips[eighths%8])
}

func (p *printer) roll(expr *dice.Expr, result dice.Result) {
	faces := renderEach(result.Dice, func(die dice.Die) screenText {
		switch face := strconv.Itoa(die.Face); {
		case die.Dropped:
			return faint.Render("(" + face + ")")
		case die.Exploded:
			return notice.Render("[" + face + "!]")
		case die.Subtracted:
			return failure.Render("[−" + face + "]")
		default:
			return escape("[" + face + "]")
		}
	})
	p.printf("%s: %s = %s\n", expr, names.Join(" ", faces...), bold.Render(strconv.Itoa(result.Total)))
}
