package cli

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/server"
)

// publicAddress is where players find the table, or "" if they cannot.
func (s serveOptions) publicAddress(port string) string {
	if s.url != "" || !s.lan {
		return s.url
	}
	addresses, _ := net.InterfaceAddrs() // with none, the GM is told that there is no network
	if host := lanAddress(addresses); host != "" {
		return "http://" + net.JoinHostPort(host, port)
	}
	return ""
}

// origin writes an address as a browser's Origin header does.
func origin(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	u, err := url.Parse(strings.ToLower(address))
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" || strings.Trim(u.Path, "/") != "" {
		return "", usageError{errors.New("--url is an address with no path, such as https://table.example.org")}
	}
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme]), nil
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

func (s serveOptions) announce(cmd *cobra.Command, config server.Config, local string) error {
	links := struct {
		GM   string            `json:"gm"`
		Join map[string]string `json:"join"`
		Data string            `json:"data"`
	}{server.Link(local, config.GMSecret), map[string]string{}, s.data}
	for _, t := range config.Campaigns.Tables() {
		stderr(cmd).offers(t)
		links.Join[t.Name] = server.Link(cmp.Or(config.Public, local), t.Invite)
	}
	stderr(cmd).warnings(names.Of(config.Campaigns.Closed, error.Error)...)
	if wantsJSON(cmd) {
		return printJSON(cmd, links)
	}
	out := stdout(cmd)
	out.printf("GM's link: %s\n", bold.Render(links.GM))
	out.hint("Keep it to yourself. Campaigns are saved in " + s.data + ". Ctrl+C stops the table.")
	switch {
	case !s.lan && s.url == "":
		out.hint("To let phones join, start with --lan.")
	case config.Public == "":
		out.hint("This computer is on no network, so phones cannot reach it. Connect it, and start again.")
	case len(links.Join) == 0:
		out.hint("Create a campaign, and its Invite button shows the join link and QR code.")
	default:
		for _, t := range config.Campaigns.Tables() {
			link := server.Link(config.Public, t.Invite)
			out.printf("\nJoin %s: %s\n", bold.Render(t.Name), link)
			if err := out.qr(link); err != nil {
				return err
			}
		}
	}
	return nil
}
