package cli

import (
	"errors"
	"net"
	"net/url"
	"strings"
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
