package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// savePDF writes the whole file or none of it.
func savePDF(path string, pdf []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := checkReplaceable(path); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".referee-*.pdf")
	if cause, failed := errors.AsType[*fs.PathError](err); failed {
		return fmt.Errorf("%s cannot be written: %w; choose a folder that you can write to", path, cause.Err)
	} else if err != nil {
		return err
	}
	_, err = draft.Write(pdf)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("%s cannot be written: %w", path, err), os.Remove(draft.Name()))
	}
	return nil
}

// checkReplaceable lets a PDF overwrite only a PDF or an empty file, so that --pdf can never destroy an input.
func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file; name one, as in --pdf sheets.pdf", path)
	}
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return err
	}
	const signature = "%PDF-"
	start, err := io.ReadAll(io.LimitReader(file, int64(len(signature))))
	if err = errors.Join(err, file.Close()); err == nil && len(start) > 0 && string(start) != signature {
		return fmt.Errorf("%s is not a PDF, so it is left as it is; give --pdf another name", path)
	}
	return err
}

// writeNewFile neither replaces a file nor leaves half of one.
func writeNewFile(path string, data []byte) error {
	file, err := os.OpenFile(filepath.Clean(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is there already; name a new file", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
