package cli

import (
	"bufio"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/discord"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

func discordCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "discord CAMPAIGN",
		Short:   "Have a campaign's public log posted to a Discord webhook, whose address is read from standard input",
		Example: "  referee campaign discord \"Night Shift\"\n  referee campaign discord \"Night Shift\" --off",
		Args:    cobra.ExactArgs(1),
	}
	off := cmd.Flags().Bool("off", false, "stop posting, and forget the address")
	cmd.RunE = withStore(toChange, func(cmd *cobra.Command, db *store.Store, args []string) error {
		c, err := chooseStored(cmd.Context(), db, args[0])
		if err != nil {
			return err
		}
		posters := discord.NewPosters(db, http.DefaultTransport)
		defer posters.Close()
		report := "The public log of %q is posted to Discord while Referee serves it."
		if *off {
			report = "Nothing of %q is posted to Discord."
			err = posters.Disconnect(c.ID)
		} else {
			err = connectDiscord(cmd, db, c, posters)
		}
		if err != nil {
			return err
		}
		return printResult(cmd, posters.Status(c.ID), report, c.Name)
	})
	return cmd
}

func connectDiscord(cmd *cobra.Command, db *store.Store, c table.Campaign, posters *discord.Posters) error {
	t, err := table.Open(cmd.Context(), db, systemsIn(cmd.Context()), c)
	if err != nil {
		return err
	}
	return posters.Connect(cmd.Context(), t, askForWebhook(cmd))
}

// askForWebhook takes no argument, since the shell would keep that secret in its history.
func askForWebhook(cmd *cobra.Command) string {
	stderr(cmd).hint("Paste the webhook's address, and press Enter.")
	typed := bufio.NewScanner(cmd.InOrStdin())
	typed.Scan() // with no line, the empty address is refused
	return typed.Text()
}
