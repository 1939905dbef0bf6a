package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/table"
)

// A Problem is the body of every error. Nothing has changed when one is sent.
type Problem struct {
	Status      int    `json:"status"`
	Code        string `json:"code" enum:"request,denied,limit,input,refused,unsaved" doc:"A wrong request, a secret that does not allow it, too much or too fast, a mistake in a line or file, a refusal by the rules, or a failure to save"`
	Message     string `json:"message"`
	Rule        string `json:"rule,omitempty" doc:"The rule behind a refusal"`
	Overridable bool   `json:"overridable,omitempty" doc:"Whether the GM may get past it, by starting the line with override"`
	Column      int    `json:"column,omitempty" doc:"Where in a line the mistake is, from 1"`
}

func (p *Problem) Error() string { return p.Message }

// GetStatus implements huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// Huma has one hook, for the whole process, for the shape of its own errors.
func init() { huma.NewError = invalidRequest }

// invalidRequest names the first few causes. It leaves out their values, each of which can be the whole request.
func invalidRequest(status int, message string, causes ...error) huma.StatusError {
	const mostCauses = 5
	var texts []string
	for _, cause := range causes[:min(len(causes), mostCauses)] {
		if cut, ok := errors.AsType[*http.MaxBytesError](cause); ok {
			return badRequest(http.StatusRequestEntityTooLarge, fmt.Sprintf("the request is over %d bytes, which is the limit", cut.Limit))
		}
		if detail, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
			cause = fmt.Errorf("%s (%s)", detail.Message, detail.Location)
		}
		texts = append(texts, pack.Brief(cause))
	}
	if len(causes) > mostCauses {
		texts = append(texts, fmt.Sprintf("and %d more", len(causes)-mostCauses))
	}
	if len(texts) > 0 {
		message += ": " + strings.Join(texts, "; ")
	}
	return badRequest(status, message)
}

func badRequest(status int, message string) *Problem {
	code := "request"
	switch status {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusMisdirectedRequest:
		code = "denied"
	case http.StatusTooManyRequests, http.StatusRequestEntityTooLarge:
		code = "limit"
	}
	return &Problem{Status: status, Code: code, Message: message}
}

// writeProblem answers a request that never reaches a route.
func writeProblem(w http.ResponseWriter, status int, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(badRequest(status, message)) // whoever has hung up needs no answer
}

func problemOf(err error) *Problem {
	p := &Problem{Status: http.StatusUnprocessableEntity, Code: "input", Message: pack.Brief(err)}
	if mistake, ok := errors.AsType[*line.Error](err); ok {
		p.Column = mistake.Column
	}
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		p.Overridable = refusal.Overridable
		p.Status = http.StatusConflict
		p.Code = "refused"
		p.Rule = refusal.Rule
		if refusal.Rule == game.Seats {
			p.Status = http.StatusForbidden
		}
	}
	if _, ok := errors.AsType[*table.SaveError](err); ok {
		p.Status, p.Code = http.StatusInternalServerError, "unsaved"
	}
	return p
}
