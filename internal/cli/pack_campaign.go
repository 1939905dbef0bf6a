package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

// campaignPackCommands work on the packs of a saved campaign.
func campaignPackCommands() []*cobra.Command {
	add := changing("add FILE|DIR...", "Add packs to a saved campaign, in place of any of the same name", cobra.MinimumNArgs(1), addPacks)
	add.Flags().Bool("upgrade", false, "upgrade the built-in content in the same step")
	return []*cobra.Command{
		inCampaign("list", "List a saved campaign's packs", cobra.NoArgs, listPacks),
		inCampaign("show NAME", "Write out one of a saved campaign's packs", cobra.ExactArgs(1), showPack),
		add,
		changing("remove NAME...", "Take packs out of a saved campaign", cobra.MinimumNArgs(1),
			func(cmd *cobra.Command, t *table.Table, packs []string) error {
				return changePacks(cmd, t, table.PackChange{Remove: packs})
			}),
		changing("upgrade", "Give a saved campaign this Referee's built-in content", cobra.NoArgs,
			func(cmd *cobra.Command, t *table.Table, _ []string) error {
				return changePacks(cmd, t, table.PackChange{Upgrade: true})
			}),
	}
}

type campaignRun func(cmd *cobra.Command, t *table.Table, args []string) error

func inCampaign(use, short string, args cobra.PositionalArgs, run campaignRun) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short, Args: args}
	addData(cmd)
	name := cmd.Flags().String("campaign", "", "the campaign's name, if there are several")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		data, err := dataFolder(cmd)
		if err != nil {
			return err
		}
		if _, err := os.Stat(data); err != nil { // or opening it would make one
			return fmt.Errorf("there are no campaigns in %s; name their folder with --data", data)
		}
		db, err := store.Open(cmd.Context(), data)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, db.Close()) }()
		hall, err := table.OpenHall(cmd.Context(), db, games.All)
		if err != nil {
			return err
		}
		t, err := campaignCalled(hall, *name)
		if err != nil {
			return errors.Join(append(hall.Closed, err)...)
		}
		return run(cmd, t, args)
	}
	return cmd
}

func changing(use, short string, args cobra.PositionalArgs, run campaignRun) *cobra.Command {
	cmd := inCampaign(use, short, args, run)
	cmd.Flags().Bool("yes", false, "make the change, which is otherwise only shown")
	return cmd
}

// campaignCalled also takes an id, for campaigns that share a name.
func campaignCalled(hall *table.Hall, name string) (*table.Table, error) {
	var found []*table.Table
	for _, t := range hall.Tables() {
		if name == "" || t.ID == name || names.Same(t.Name, name) {
			found = append(found, t)
		}
	}
	switch len(found) {
	case 0:
		return nil, errors.New(names.Unknown("campaign", name, names.Of(hall.Tables(), func(t *table.Table) string { return t.Name })))
	case 1:
		return found[0], nil
	}
	return nil, fmt.Errorf("there are several campaigns; choose one with --campaign, by its name or id: %s",
		names.Or(names.Of(found, func(t *table.Table) string { return fmt.Sprintf("%q (%s)", t.Name, t.ID) })))
}

func listPacks(cmd *cobra.Command, t *table.Table, _ []string) error {
	library := t.Library()
	if wantsJSON(cmd) {
		return printJSON(cmd, library)
	}
	out := newPrinter(cmd.OutOrStdout())
	if len(library.Homebrew) == 0 {
		out.hint(t.Name + " has no homebrew.")
	}
	for _, name := range library.Homebrew {
		out.printf("%s\n", name)
	}
	newPrinter(cmd.ErrOrStderr()).offers(t)
	return nil
}

// offers tells the GM of content that a saved campaign could have, and has not.
func (p *printer) offers(t *table.Table) {
	library := t.Library()
	if library.Upgrade {
		p.warnings([]string{t.Name + ` has other built-in content than this Referee; "referee pack upgrade" shows what would change`})
	}
	if len(library.Offered) > 0 {
		p.warnings([]string{fmt.Sprintf(`%s keeps the packs that it was saved with; "referee pack add" brings in %s`, t.Name, names.And(library.Offered))})
	}
}

func showPack(cmd *cobra.Command, t *table.Table, args []string) error {
	file, err := t.Homebrew(args[0])
	if err != nil {
		return err
	}
	if wantsJSON(cmd) {
		return printJSON(cmd, file)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), file.Text)
	return err
}

func addPacks(cmd *cobra.Command, t *table.Table, paths []string) error {
	files, err := readPacks(paths)
	if err != nil {
		return err
	}
	upgrade, _ := cmd.Flags().GetBool("upgrade")
	return atPaths(changePacks(cmd, t, table.PackChange{Put: filesOf(files), Upgrade: upgrade}), files)
}

func changePacks(cmd *cobra.Command, t *table.Table, change table.PackChange) error {
	preview, err := t.PreviewPacks(change)
	if err != nil {
		return err
	}
	yes, _ := cmd.Flags().GetBool("yes")
	applies := yes && len(preview.Steps) > 0
	if applies {
		if _, err := t.ChangePacks(cmd.Context(), table.Request{Seat: table.GM}, change); err != nil {
			return err
		}
	}
	if wantsJSON(cmd) {
		return printJSON(cmd, struct {
			table.PackPreview
			Applied bool `json:"applied"`
		}{preview, applies})
	}
	out := newPrinter(cmd.OutOrStdout())
	out.packPreview(preview)
	switch {
	case len(preview.Steps) == 0:
		out.hint(t.Name + " has that content already.")
	case applies:
		out.hint(`Done. The play line "undo" takes it back.`)
	default:
		out.hint("This was a preview: nothing has changed. Add --yes to make the change.")
	}
	return nil
}

func (p *printer) packPreview(preview table.PackPreview) {
	for _, step := range preview.Steps {
		p.printf("%s\n", step)
	}
	if p.diff(preview.Diff); len(preview.Sheets) > 0 {
		p.printf("%s\n", heading.Render("Sheets that change"))
	}
	for _, sheet := range preview.Sheets {
		p.printf("  %s\n", bold.Render(sheet.Name))
		p.differences(sheet.Differences)
	}
}
