package cli

import (
	"fmt"
	"image/color"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
)

// screenText is safe for a terminal: its only control codes are Referee's own. Any other string becomes
// one through escape or a style, and never by conversion.
type screenText string

// escape spells out control characters other than line ends and tabs, so that a terminal shows them and does not
// obey them. It spells them as JSON does, which leaves the meaning of JSON as it was.
func escape(text string) screenText {
	var escaped strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return screenText(escaped.String())
}

// escapeAll is escape for the cells of a row.
func escapeAll(texts ...string) []screenText { return renderEach(texts, escape) }

func renderEach[T any](items []T, render func(T) screenText) []screenText {
	texts := make([]screenText, len(items))
	for i, item := range items {
		texts[i] = render(item)
	}
	return texts
}

// A style is a colour or a weight.
type style struct{ codes lipgloss.Style }

func coloured(colour color.Color) style { return style{lipgloss.NewStyle().Foreground(colour)} }

// Render escapes a text, and puts the style's codes around it.
func (s style) Render(text string) screenText {
	return screenText(s.codes.Render(string(escape(text))))
}

var (
	bold    = style{lipgloss.NewStyle().Bold(true)}
	faint   = style{lipgloss.NewStyle().Faint(true)}
	success = coloured(lipgloss.Green)
	failure = coloured(lipgloss.Red)
	notice  = coloured(lipgloss.Yellow)
	heading = style{bold.codes.Foreground(lipgloss.Cyan)}
)
