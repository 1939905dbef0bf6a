package server

import (
	"strings"

	qr "github.com/piglig/go-qr"
)

// Link returns the address that carries a secret. After the #, it stays out of requests and their logs.
func Link(base, secret string) string { return base + "/#" + secret }

// QR returns a link's code with its margin, as rows of 1 for dark and 0 for light.
func QR(link string) ([]string, error) {
	const margin = 2
	code, err := qr.EncodeText(link, qr.Low)
	if err != nil {
		return nil, err
	}
	var rows []string
	for y := -margin; y < code.Size()+margin; y++ {
		var row strings.Builder
		for x := -margin; x < code.Size()+margin; x++ {
			if code.Module(x, y) {
				row.WriteByte('1')
			} else {
				row.WriteByte('0')
			}
		}
		rows = append(rows, row.String())
	}
	return rows, nil
}
