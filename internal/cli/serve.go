package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/server"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

type serving struct {
	demo, lan, newLink bool
	port               uint16
	data               string
}

func serveCommand() *cobra.Command {
	var s serving
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Host the table, and print the GM's link",
		Example: "  referee serve --demo\n  referee serve --lan",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return s.run(cmd) },
	}
	const usualPort = 7420
	cmd.Flags().BoolVar(&s.demo, "demo", false, "add a ready campaign of each game")
	cmd.Flags().BoolVar(&s.lan, "lan", false, "let phones on this network join")
	cmd.Flags().Uint16Var(&s.port, "port", usualPort, "the port to listen on, or 0 for any free one")
	cmd.Flags().BoolVar(&s.newLink, "new-gm-link", false, "replace the GM's link, so that the old one opens nothing")
	addData(cmd)
	return cmd
}

func (s serving) run(cmd *cobra.Command) (err error) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if s.data, err = dataFolder(cmd); err != nil {
		return err
	}
	host := "127.0.0.1"
	if s.lan {
		host = ""
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, strconv.Itoa(int(s.port))))
	if err != nil {
		return fmt.Errorf("port %d is taken or not allowed (%w); if Referee is already running, use that one, or choose another port with --port", s.port, err)
	}
	defer func() { _ = listener.Close() }() // the server has usually closed it

	db, err := store.Open(ctx, s.data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	config, err := s.prepare(ctx, db)
	if err != nil {
		return err
	}
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	if addresses, _ := net.InterfaceAddrs(); s.lan && lanAddress(addresses) != "" {
		config.Public = "http://" + net.JoinHostPort(lanAddress(addresses), port)
	}
	if err := s.announce(cmd, config, "http://127.0.0.1:"+port); err != nil {
		return err
	}
	defer keepBackups(ctx, s.data, newPrinter(cmd.ErrOrStderr()))()

	const patience = 10 * time.Second
	web := &http.Server{Handler: server.New(config), ReadHeaderTimeout: patience, BaseContext: func(net.Listener) context.Context { return ctx }}
	context.AfterFunc(ctx, func() { _ = web.Close() }) // nothing is in memory alone, so there is nothing to wait for
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s serving) prepare(ctx context.Context, db *store.Store) (config server.Config, err error) {
	secret := db.GMSecret
	if s.newLink {
		secret = db.RenewGMSecret
	}
	if config.GMSecret, err = secret(ctx); err != nil {
		return config, err
	}
	if config.Hall, err = table.OpenHall(ctx, db, games.All); err == nil && s.demo {
		err = config.Hall.AddDemos(ctx)
	}
	return config, err
}

func (s serving) announce(cmd *cobra.Command, config server.Config, local string) error {
	links := struct {
		GM   string            `json:"gm"`
		Join map[string]string `json:"join"`
		Data string            `json:"data"`
	}{server.Link(local, config.GMSecret), map[string]string{}, s.data}
	for _, t := range config.Hall.Tables() {
		links.Join[t.Name] = server.Link(cmp.Or(config.Public, local), t.Invite)
	}
	newPrinter(cmd.ErrOrStderr()).warnings(names.Of(config.Hall.Closed, error.Error))
	if wantsJSON(cmd) {
		return printJSON(cmd, links)
	}
	out := newPrinter(cmd.OutOrStdout())
	out.printf("GM's link: %s\n", bold.Render(links.GM))
	out.hint("Keep it to yourself. Campaigns are saved in " + s.data + ". Ctrl+C stops the table.")
	switch {
	case !s.lan:
		out.hint("To let phones join, start with --lan.")
	case config.Public == "":
		out.hint("This computer is on no network, so phones cannot reach it. Connect it, and start again.")
	case len(links.Join) == 0:
		out.hint("Create a campaign, and its Invite button shows the join link and QR code.")
	default:
		for _, t := range config.Hall.Tables() {
			link := server.Link(config.Public, t.Invite)
			out.printf("\nJoin %s: %s\n", bold.Render(t.Name), link)
			if err := out.qr(link); err != nil {
				return err
			}
		}
	}
	return nil
}

// qr draws a code two modules to a character, dark on light whatever the terminal's own colours.
func (p *printer) qr(link string) error {
	rows, err := server.QR(link)
	paper := plain.Foreground(lipgloss.Color("#ffffff")).Background(lipgloss.Color("#000000"))
	for y := 0; y < len(rows); y += 2 {
		var text strings.Builder
		for x, top := range []byte(rows[y]) {
			bottom := rows[min(y+1, len(rows)-1)][x]
			text.WriteString(map[[2]byte]string{{'0', '0'}: "█", {'0', '1'}: "▀", {'1', '0'}: "▄", {'1', '1'}: " "}[[2]byte{top, bottom}])
		}
		p.printf("%s\n", paper.Render(text.String()))
	}
	return err
}

// lanAddress picks the address that a phone is likeliest to reach. Home networks mostly use
// 192.168, and containers and VPNs the other private ranges.
func lanAddress(addresses []net.Addr) (best string) {
	bestRank := 0
	for _, address := range addresses {
		network, ok := address.(*net.IPNet)
		if !ok || network.IP.To4() == nil || !network.IP.IsGlobalUnicast() {
			continue
		}
		rank := 1
		if network.IP.IsPrivate() {
			rank = map[byte]int{172: 2, 10: 3, 192: 4}[network.IP.To4()[0]]
		}
		if rank > bestRank {
			best, bestRank = network.IP.String(), rank
		}
	}
	return best
}

func addData(cmd *cobra.Command) {
	cmd.PersistentFlags().String("data", "", "the folder that campaigns are kept in (default: your user's data folder)")
}

// dataFolder returns the --data flag, or else the usual folder.
func dataFolder(cmd *cobra.Command) (string, error) {
	if dir, _ := cmd.Flags().GetString("data"); dir != "" {
		return dir, nil
	}
	dir, err := usualDataFolder()
	if err != nil {
		return "", fmt.Errorf("%w; choose a folder with --data", err)
	}
	return dir, nil
}

func usualDataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, "Referee"), err
	}
	if dir := os.Getenv("XDG_DATA_HOME"); dir != "" {
		return filepath.Join(dir, "referee"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "referee"), err
}
