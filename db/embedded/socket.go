package embedded

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const (
	// port only names the socket: the server listens on no network.
	port       = "5432"
	socketName = ".s.PGSQL." + port
	// maxSocketPath is macOS's limit, which is below Linux's.
	maxSocketPath = 103
)

// socketDir is a path by which clients can reach the folder that holds the socket.
type socketDir struct {
	path string
	// temporary is the folder that holds path, if that is a link.
	temporary string
}

// reachSocket returns home itself, or a short link to it if a connection address cannot hold it.
func reachSocket(home string) (socketDir, error) {
	// A comma separates hosts, and clients disagree on how an address spells a space.
	if len(filepath.Join(home, socketName)) <= maxSocketPath && !strings.ContainsAny(home, ", ") {
		return socketDir{path: home}, nil
	}
	temporary, err := os.MkdirTemp("/tmp", "gias-") // TMPDIR may itself be too long.
	if err != nil {
		return socketDir{}, fmt.Errorf("make a short path to the socket: %w", err)
	}
	dir := socketDir{path: filepath.Join(temporary, "postgres"), temporary: temporary}
	return dir, os.Symlink(home, dir.path)
}

func (d socketDir) release() { _ = os.RemoveAll(d.temporary) }
