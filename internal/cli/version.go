package cli

import (
	"cmp"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is the tag or commit that Go stamped into the binary.
func version() string {
	build, _ := debug.ReadBuildInfo()
	return cmp.Or(cmp.Or(build, &debug.BuildInfo{}).Main.Version, "(devel)")
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Say which Referee this is",
		Example: "  referee version",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			platform := runtime.GOOS + "/" + runtime.GOARCH
			if wantsJSON(cmd) {
				return printJSON(cmd, map[string]string{"version": version(), "go": runtime.Version(), "platform": platform})
			}
			newPrinter(cmd.OutOrStdout()).printf("referee %s (%s, %s)\n", version(), runtime.Version(), platform)
			return nil
		},
	}
}
