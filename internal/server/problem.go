package server

import (
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/table"
)

// A Problem is the body of every error. Nothing has changed when one is sent.
type Problem struct {
	Status      int    `json:"status"`
	Code        string `json:"code" enum:"request,input,refused,unsaved" doc:"A wrong request, a mistake in a line or file, a refusal by the rules, or a failure to save"`
	Message     string `json:"message"`
	Rule        string `json:"rule,omitempty" doc:"The rule behind a refusal"`
	Overridable bool   `json:"overridable,omitempty" doc:"Whether the GM may get past it, by starting the line with override"`
	Column      int    `json:"column,omitempty" doc:"Where in a line the mistake is, from 1"`
}

func (p *Problem) Error() string { return p.Message }

// GetStatus implements huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// Huma has one hook, for the whole process, for the shape of its own errors.
func init() {
	huma.NewError = func(status int, message string, causes ...error) huma.StatusError {
		if cause := errors.Join(causes...); cause != nil {
			message += ": " + strings.ReplaceAll(cause.Error(), "\n", "; ")
		}
		return &Problem{Status: status, Code: "request", Message: message}
	}
}

func problemOf(err error) *Problem {
	p := &Problem{Status: http.StatusUnprocessableEntity, Code: "input", Message: err.Error()}
	if mistake, ok := errors.AsType[*line.Error](err); ok {
		p.Column = mistake.Column
	}
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		p.Overridable = refusal.Overridable
		if p.Status, p.Code, p.Rule = http.StatusConflict, "refused", refusal.Rule; refusal.Rule == game.Seats {
			p.Status = http.StatusForbidden
		}
	}
	if _, ok := errors.AsType[*table.SaveError](err); ok {
		p.Status, p.Code = http.StatusInternalServerError, "unsaved"
	}
	return p
}
