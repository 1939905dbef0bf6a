package cli

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/referee-rpg/referee/internal/server"
)

// qr draws a code two modules to a character, dark on light whatever the terminal's own colours.
func (p *printer) qr(link string) error {
	rows, err := server.QR(link)
	paper := style{lipgloss.NewStyle().Foreground(lipgloss.Color("#ffffff")).Background(lipgloss.Color("#000000"))}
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
