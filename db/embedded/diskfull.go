package embedded

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// noSpace is how PostgreSQL's programs, which run in the C locale, word a full disk.
const noSpace = "No space left on device"

// Explain returns the cause of a command's failure: err, unless the server has crashed for want of space since Start.
// Only its log tells that. Its clients see no more than a broken connection.
func (s *Server) Explain(err error) error {
	if s == nil || err == nil {
		return err
	}
	log := s.cluster.log()
	for line := range strings.Lines(log[min(s.logSeen, len(log)):]) {
		if strings.Contains(line, "PANIC:") && strings.Contains(line, noSpace) {
			return s.cluster.diskFull()
		}
	}
	return err
}

// log returns what the server has said since it started, or nothing if that cannot be read.
func (c *cluster) log() string {
	said, _ := os.ReadFile(filepath.Join(c.home, logName))
	return string(said)
}

func (c *cluster) diskFull() error {
	return &fs.PathError{Op: "write", Path: c.home, Err: syscall.ENOSPC}
}
