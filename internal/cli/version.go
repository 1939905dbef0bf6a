package cli

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is the tag or commit that Go stamped into the binary.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Say which Referee this is",
		Example: "  referee version",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			platform := runtime.GOOS + "/" + runtime.GOARCH
			result := map[string]string{"version": version(), "go": runtime.Version(), "platform": platform}
			return printResult(cmd, result, "referee %s (%s, %s)", version(), runtime.Version(), platform)
		},
	}
}
