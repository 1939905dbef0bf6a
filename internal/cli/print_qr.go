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
	blocks := map[string]string{"00": "█", "01": "▀", "10": "▄", "11": " "}
	for y := 0; y < len(rows); y += 2 {
		var text strings.Builder
		for x, top := range []byte(rows[y]) {
			bottom := rows[min(y+1, len(rows)-1)][x]
			text.WriteString(blocks[string([]byte{top, bottom})])
		}
		p.line(paper.Render(text.String()))
	}
	return err
}
