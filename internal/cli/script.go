package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/table"
)

// runScript does lines until one is refused.
func (s *session) runScript(ctx context.Context, in io.Reader) error {
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	lines.Split(scanLines)
	number := 1
	for ; lines.Scan(); number++ {
		err := s.do(ctx, string(pack.ToUTF8(lines.Bytes())), true)
		if mistake, ok := errors.AsType[*line.Error](err); ok {
			return fmt.Errorf("line %d, column %d: %w", number, mistake.Column, err)
		} else if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	view := s.table.View(table.GM)
	s.out.scene(view)
	s.out.prompts(view.Prompts)
	return nil
}

// scanLines ends a line at CR too. Otherwise a comment would swallow the rest of such a file.
func scanLines(data []byte, atEOF bool) (advance int, text []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	if end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}
