package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/games"
)

type systemsKey struct{}

// loadHomebrew follows the --packs flag, before any command runs.
func loadHomebrew(cmd *cobra.Command) error {
	paths, _ := cmd.Flags().GetStringArray("packs")
	homebrew, err := homebrewFor(cmd, paths)
	if len(homebrew) > 0 {
		cmd.SetContext(context.WithValue(cmd.Context(), systemsKey{}, games.With(homebrew)))
	}
	return err
}

// systemsIn returns the games, with any homebrew that the command was given.
func systemsIn(ctx context.Context) contract.Systems {
	if systems, ok := ctx.Value(systemsKey{}).(contract.Systems); ok {
		return systems
	}
	return games.All
}

// homebrewFor reads the packs that were asked for and, for a table that is served, those in the data folder.
// A mistake in the latter is only a warning, since it must not keep a table from its game.
func homebrewFor(cmd *cobra.Command, paths []string) (map[string][]pack.File, error) {
	asked, err := readHomebrew(paths)
	if err != nil || !serves(cmd) {
		return asked, err
	}
	data, _ := dataFolder(cmd) // serve reports that there is none
	folder := filepath.Join(data, "packs")
	if found, _ := packsIn(folder); data == "" || len(found) == 0 {
		return asked, nil
	}
	all, err := readHomebrew(append([]string{folder}, paths...))
	if err != nil {
		stderr(cmd).warnings(fmt.Sprintf("the packs in %s are left out:\n%v", folder, err))
		return asked, nil
	}
	return all, nil
}

// readHomebrew reads and verifies packs, and returns them by the name of their game.
func readHomebrew(paths []string) (map[string][]pack.File, error) {
	files, err := readPacks(paths)
	mistakes := []error{err}
	byGame := map[string][]pack.File{}
	for _, file := range files {
		written, err := pack.SystemOf(file)
		if err != nil {
			mistakes = append(mistakes, err)
		} else if system, err := games.All.Find(written.Text()); err != nil {
			mistakes = append(mistakes, written.Errorf("%v", err))
		} else {
			byGame[system.Name()] = append(byGame[system.Name()], file)
		}
	}
	for name, own := range byGame {
		system, _ := games.All.Find(name) // it was found above
		mistakes = append(mistakes, pack.CheckNames(filesOf(own)), atPaths(system.Verify(pack.With(system.Packs(), filesOf(own)...)), own))
		byGame[name] = filesOf(own)
	}
	if err := pack.JoinMistakes(mistakes...); err != nil {
		return nil, err
	}
	return byGame, nil
}

// filesOf drops the folders from the names of packs, as a campaign does.
func filesOf(read []pack.File) []pack.File {
	files := slices.Clone(read)
	for i := range files {
		files[i].Name = filepath.Base(files[i].Name)
	}
	return files
}

// atPaths puts the folders back in the places of mistakes, so that an editor can go to them.
func atPaths(err error, read []pack.File) error {
	mistakes, _ := errors.AsType[pack.Mistakes](err)
	for _, mistake := range mistakes {
		if i := slices.IndexFunc(read, func(file pack.File) bool { return filepath.Base(file.Name) == mistake.File }); i >= 0 {
			mistake.File = read[i].Name
		}
	}
	return err
}

// readPacks reads files, and the packs in folders, each once. They are named by their paths.
func readPacks(paths []string) (files []pack.File, err error) {
	var all []string
	var mistakes []error
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			all = append(all, filepath.Clean(path))
			continue
		}
		found, err := packsIn(path)
		if err == nil && len(found) == 0 {
			err = fmt.Errorf("there are no packs in %s; their names end in .yaml, .yml or .json", path)
		}
		all = append(all, found...)
		mistakes = append(mistakes, err)
	}
	slices.Sort(all)
	for _, path := range slices.Compact(all) {
		if file, err := readSaved(path); err != nil {
			mistakes = append(mistakes, err)
		} else {
			files = append(files, pack.Homebrew(path, file.Data))
		}
	}
	return files, errors.Join(mistakes...)
}

// packsIn lists a folder's packs, without the hidden files that editors and file managers make.
func packsIn(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if !entry.IsDir() && !strings.HasPrefix(name, ".") && slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(name)) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths, err
}
