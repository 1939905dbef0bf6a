package outline

import "regexp"

// terminalCode matches a control sequence such as a colour, a finished command such as a link, or a choice of character set.
var terminalCode = regexp.MustCompile(`\x1b(?:\[[0-?]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][0-9A-Z])`)

// WithoutTerminalCodes removes whole the codes in text that was copied from a terminal.
func WithoutTerminalCodes(text string) string {
	if !terminalCode.MatchString(text) { // which is usual, and spares a copy
		return text
	}
	return terminalCode.ReplaceAllString(text, "")
}
