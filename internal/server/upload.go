package server

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/table"
)

// An Upload is character files, or an encounter together with the files that it names.
type Upload struct {
	ID      string `json:"id,omitempty" maxLength:"64"`
	Files   []File `json:"files" minItems:"1" maxItems:"100" nullable:"false"`
	Foes    bool   `json:"foes,omitempty" doc:"Whether characters that are on no side, or on the only one, are the GM's"`
	Prepare string `json:"prepare,omitempty" maxLength:"60" doc:"A name under which the foes wait, hidden, to be brought in"`
}

// A File is sent as bytes, so that its encoding is Referee's to work out.
type File struct {
	Name string `json:"name" maxLength:"255"`
	Data []byte `json:"data"`
}

func add(ctx context.Context, c caller, in *withBody[Upload]) (table.Outcome, error) {
	files := in.Body.Files
	named := make([]bool, len(files))
	open := func(name string) (pack.File, error) {
		i := slices.IndexFunc(files, func(f File) bool { return f.Name == path.Base(name) })
		if i < 0 {
			return pack.File{}, fmt.Errorf("%s was not among the files; choose it together with the encounter", name)
		}
		named[i] = true
		return pack.File{Name: files[i].Name, Text: string(files[i].Data)}, nil
	}
	read, mistakes := make([]*encounter.Encounter, len(files)), make([]error, len(files))
	for i, file := range files {
		read[i], mistakes[i] = encounter.Parse(pack.File{Name: file.Name, Text: string(file.Data)}, open, in.Body.Foes)
	}
	var encounters []*encounter.Encounter
	for i := range files {
		if named[i] { // it comes in with the encounter that names it, and not a second time
			mistakes[i] = nil
		} else {
			encounters = append(encounters, read[i])
		}
	}
	if err := errors.Join(mistakes...); err != nil {
		return table.Outcome{}, err
	}
	if len(encounters) == 0 {
		return table.Outcome{}, errors.New("these files only name one another; a \"file\" must be a character")
	}
	for i := 0; in.Body.Prepare != "" && i < len(encounters); i++ {
		encounters[i].Prepare(in.Body.Prepare)
	}
	return c.table.Add(ctx, table.Request{ID: in.Body.ID, Seat: c.seat}, encounters...)
}
