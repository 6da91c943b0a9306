package cli

import (
	"log/slog"
	"os"
)

// directLogs sends the process's log to standard error, in the form that the settings ask for.
// A command that prints elsewhere is a guest in another program, whose log it leaves alone.
func (s *session) directLogs() {
	if s.stderr == os.Stderr {
		slog.SetDefault(s.config.Logger(os.Stderr))
	}
}
