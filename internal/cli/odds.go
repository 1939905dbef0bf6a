package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/dice"
)

func oddsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "odds EXPR",
		Short:   "Chart the exact odds of dice",
		Example: "  referee odds 4d6kh3\n  referee odds '6d10>=8' --json",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			expr, err := parseDice(args)
			if err != nil {
				return err
			}
			odds, err := expr.Odds()
			switch {
			case err != nil:
				return fmt.Errorf("%q: %w", strings.Join(args, " "), err)
			case wantsJSON(cmd):
				return printJSON(cmd, reportOdds(odds))
			}
			stdout(cmd).distribution(expr, odds)
			return nil
		},
	}
}

type oddsReport struct {
	Mean     float64       `json:"mean"`
	Cut      string        `json:"cut,omitempty"`
	Outcomes []oddsOutcome `json:"outcomes"`
}

type oddsOutcome struct {
	Value int    `json:"value"`
	P     string `json:"p"`
}

func reportOdds(odds *dice.Odds) oddsReport {
	var report oddsReport
	report.Mean, _ = odds.Mean().Float64()
	if cut := odds.Cut(); cut.Sign() > 0 {
		report.Cut = cut.String()
	}
	for _, value := range odds.Values() {
		report.Outcomes = append(report.Outcomes, oddsOutcome{value, odds.Chance(value).String()})
	}
	return report
}
