// Package memory measures the most that a process has had resident. It reads Linux's /proc, and gives zero elsewhere.
package memory

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// PeakMB returns a running process's peak so far.
func PeakMB(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, _ = fmt.Sscan(peak, &kibibytes)
	return kibibytes * 1024 / 1e6
}

// Run runs a command, and returns its output and its peak. It watches the process as it runs,
// because the figure that Linux gives for one that has ended is never below its parent's.
func Run(cmd *exec.Cmd) (output string, peakMB float64, err error) {
	var written bytes.Buffer
	cmd.Stdout, cmd.Stderr = &written, &written
	if err := cmd.Start(); err != nil {
		return "", 0, err
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for ticks := time.Tick(20 * time.Millisecond); ; {
		select {
		case err := <-ended:
			return written.String(), peakMB, err
		case <-ticks:
			peakMB = max(peakMB, PeakMB(cmd.Process.Pid))
		}
	}
}
