package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"
)

func addData(cmd *cobra.Command) {
	cmd.PersistentFlags().String("data", "", "the folder that campaigns are kept in (default: your user's data folder)")
}

// dataFolder returns the --data flag, or else the usual folder.
func dataFolder(cmd *cobra.Command) (string, error) {
	if dir, _ := cmd.Flags().GetString("data"); dir != "" {
		return dir, nil
	}
	dir, err := usualDataFolder()
	if err != nil {
		return "", fmt.Errorf("%w; choose a folder with --data", err)
	}
	return dir, nil
}

func usualDataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, "Referee"), err
	}
	if dir := os.Getenv("XDG_DATA_HOME"); dir != "" {
		return filepath.Join(dir, "referee"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "referee"), err
}

// withDataFolder gives a command its data folder.
func withDataFolder(run func(cmd *cobra.Command, dir string, args []string) error) runE {
	return func(cmd *cobra.Command, args []string) error {
		dir, err := dataFolder(cmd)
		if err != nil {
			return err
		}
		return run(cmd, dir, args)
	}
}
