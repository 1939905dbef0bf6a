package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/table"
)

func pictureCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "picture",
		Short:   "List a saved campaign's map pictures, or delete unused ones",
		Example: "  referee picture list\n  referee picture delete --unused --campaign \"Night Shift\"",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	list := &cobra.Command{
		Use:     "list",
		Short:   "List a saved campaign's pictures, oldest first",
		Example: `  referee picture list --campaign "Night Shift"`,
		Args:    cobra.NoArgs,
	}
	remove := &cobra.Command{
		Use:     "delete [ID...]",
		Short:   "Delete pictures that no map has, for good",
		Example: "  referee picture delete 3f2a9c41d07be5a8c6104e92\n  referee picture delete --unused",
	}
	remove.Flags().Bool("unused", false, "delete every picture that no map has")
	cmd.AddCommand(atTable(list, toRead, listPictures), atTable(remove, toChange, deletePictures))
	return cmd
}

func listPictures(cmd *cobra.Command, t *table.Table, _ []string) error {
	pictures, err := t.Pictures(cmd.Context())
	if err != nil {
		return err
	}
	if wantsJSON(cmd) {
		return printJSON(cmd, map[string][]table.ListedPicture{"pictures": pictures})
	}
	out := stdout(cmd)
	if len(pictures) == 0 {
		out.hint(t.Name + " has no pictures.")
	}
	var rows [][]screenText
	for _, p := range pictures {
		use := "unused"
		if p.InUse {
			use = "in use"
		}
		rows = append(rows, escapeAll(p.ID, p.Type, fmt.Sprintf("%.1f MB", float64(p.Bytes)/(1<<20)), use))
	}
	out.columns(rows)
	return nil
}

func deletePictures(cmd *cobra.Command, t *table.Table, ids []string) error {
	unused, _ := cmd.Flags().GetBool("unused")
	if unused == (len(ids) > 0) {
		return usageError{errors.New(`give either the ids from "referee picture list", or --unused`)}
	}
	pictures, err := t.Pictures(cmd.Context())
	if err != nil {
		return err
	}
	for _, p := range pictures {
		if unused && !p.InUse {
			ids = append(ids, p.ID)
		}
	}
	if err := t.DeletePictures(cmd.Context(), ids...); err != nil {
		return err
	}
	return printResult(cmd, map[string][]string{"deleted": game.List(ids)}, "Deleted %s.", names.Count(len(ids), "picture"))
}
