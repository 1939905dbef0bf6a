package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/dice"
)

func rollCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "roll EXPR",
		Short:   "Roll dice, showing each die",
		Example: "  referee roll 4d6kh3+2\n  referee roll dRED+14 --dice 10,7",
		Args:    cobra.MinimumNArgs(1),
	}
	faces := cmd.Flags().String("dice", "", "the faces of real dice, in the order that they are written")
	addSeed(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		expr, err := parseDice(args)
		if err != nil {
			return err
		}
		var result dice.Result
		if cmd.Flags().Changed("dice") {
			result, err = rollTyped(expr, *faces)
		} else {
			result, err = expr.Roll(generator(cmd))
		}
		switch {
		case err != nil:
			return err
		case wantsJSON(cmd):
			return printJSON(cmd, result)
		}
		stdout(cmd).roll(expr, result)
		return nil
	}
	return cmd
}

// parseDice puts together what the shell has split at its spaces.
func parseDice(args []string) (*dice.Expr, error) {
	text := strings.Join(args, " ")
	expr, err := dice.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%q, %w", text, err)
	}
	return expr, nil
}

func rollTyped(expr *dice.Expr, list string) (dice.Result, error) {
	var faces []int
	for word := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",; ", r) }) {
		face, err := strconv.Atoi(word)
		if err != nil {
			return dice.Result{}, fmt.Errorf("--dice: %q is not the face of a die; write numbers, as in 6,1,4", word)
		}
		faces = append(faces, face)
	}
	typed := dice.Faces(faces...)
	result, err := expr.Roll(typed)
	if err := cmp.Or(err, typed.Done()); err != nil {
		return result, fmt.Errorf("--dice: %w", err)
	}
	return result, nil
}
