package main

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// An upgrade can bring one of these in unnoticed, and each adds many seconds and megabytes to every build.
func TestTheProgramLinksNoHeavyLibrary(t *testing.T) {
	t.Parallel()
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	require.NoError(t, err)
	packages := strings.Fields(string(listing))
	require.Contains(t, packages, "net/http")
	for _, name := range packages {
		require.NotRegexp(t, `^(google.golang.org/grpc|github.com/(apache/arrow-go|aws/aws-sdk-go|redis/go-redis)|cloud.google.com)`, name)
	}
}
