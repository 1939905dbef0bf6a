package cli

import (
	"context"
	"errors"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/net/netutil"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/demo"
	"github.com/referee-rpg/referee/internal/discord"
	"github.com/referee-rpg/referee/internal/hosting"
	"github.com/referee-rpg/referee/internal/server"
	"github.com/referee-rpg/referee/internal/store"
)

const usualPort = 7420

type serveOptions struct {
	hosting.Options
	demo, tunnel, newLink, browse bool
	data                          string
}

func serveCommand() *cobra.Command {
	var s serveOptions
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Host the table, and print the GM's link",
		Example: "  referee serve --demo\n  referee serve --lan\n  referee serve --tunnel",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return s.run(cmd) },
	}
	cmd.Flags().BoolVar(&s.demo, "demo", false, "add a short adventure and a single fight for each game")
	cmd.Flags().BoolVar(&s.LAN, "lan", false, "let phones on this network join from the start")
	cmd.Flags().BoolVar(&s.tunnel, "tunnel", false, "let players elsewhere join from the start, through a Cloudflare quick tunnel")
	cmd.Flags().Uint16Var(&s.Port, "port", usualPort, "the port to listen on, or 0 for any free one")
	cmd.Flags().BoolVar(&s.newLink, "new-gm-link", false, "replace the GM's link, so that the old one opens nothing")
	cmd.Flags().StringVar(&s.URL, "url", "", "the address that players use, if a proxy or a tunnel of your own stands in front")
	cmd.MarkFlagsMutuallyExclusive("tunnel", "url")
	addSeed(cmd)
	addData(cmd)
	return cmd
}

// serves reports whether a command hosts a table: "serve" does, and so does Referee with no arguments.
func serves(cmd *cobra.Command) bool { return cmd.Name() == "serve" || !cmd.HasParent() }

func (s serveOptions) run(cmd *cobra.Command) (err error) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if s.URL, err = origin(s.URL); err != nil {
		return err
	}
	if s.data, err = dataFolder(cmd); err != nil {
		return err
	}
	host, err := hosting.Listen(ctx, s.Options)
	if err != nil {
		return err
	}
	defer func() { _ = host.Close() }() // the server has usually closed it

	db, err := store.Open(ctx, s.data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	config, err := s.prepare(ctx, db)
	if err != nil {
		return err
	}
	if n, given := seed(cmd); given {
		config.Campaigns.Seed(n)
	}
	config.Host = host
	config.Discord = discord.NewPosters(db, http.DefaultTransport)
	defer config.Discord.Close()
	if err := config.Discord.Resume(config.Campaigns.Tables()...); err != nil {
		return err
	}
	if s.tunnel {
		stderr(cmd).hint("Opening a tunnel…")
		if err := host.SetTunnel(ctx, true); err != nil {
			return err
		}
	}
	if err := s.announce(cmd, config); err != nil {
		return err
	}
	if s.browse {
		go browse(server.Link(host.Local(), config.GMSecret))
	}
	if isTerminal(cmd.OutOrStdout()) && !wantsJSON(cmd) { // a log or a script gets only the links
		go showPresence(ctx, config.Campaigns, stdout(cmd))
	}
	defer keepBackups(ctx, s.data, stderr(cmd))()
	return serve(ctx, config)
}

// serve answers requests until a context ends.
func serve(ctx context.Context, config server.Config) error {
	server.TuneRuntime()
	const patience = 10 * time.Second
	web := &http.Server{
		Handler: server.New(config), ReadHeaderTimeout: patience, IdleTimeout: time.Minute,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	context.AfterFunc(ctx, func() { _ = web.Close() }) // nothing is in memory alone, so there is nothing to wait for
	if err := web.Serve(netutil.LimitListener(config.Host, server.MaxConnections)); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s serveOptions) prepare(ctx context.Context, db *store.Store) (config server.Config, err error) {
	secret := db.GMSecret
	if s.newLink {
		secret = db.RenewGMSecret
	}
	if config.GMSecret, err = secret(ctx); err != nil {
		return config, err
	}
	config.Campaigns, err = campaign.OpenAll(ctx, db, systemsIn(ctx))
	if err != nil || !s.demo {
		return config, err
	}
	if err := demo.Add(ctx, config.Campaigns); err != nil {
		return config, err
	}
	return config, config.Campaigns.AddDemos(ctx)
}
