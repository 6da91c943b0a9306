// Package version names this build.
package version

import "runtime/debug"

// stamp is set by the Makefile.
var stamp string

// String returns the release's name: the Makefile's, or else the one that `go install` recorded.
func String() string {
	if stamp != "" {
		return stamp
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
