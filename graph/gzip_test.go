package graph_test

import (
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestALargePublicAnswerIsCompressedAtEveryRevision(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	plant(node)
	const large = `{ __type(name: "Establishment") { fields { name description } } }`
	plain, compressing := node.WithHeader("Accept-Encoding", "identity"), node.WithHeader("Accept-Encoding", "gzip, br")

	for _, name := range []string{"Fenside", "Fenside Academy"} {
		reply := compressing.Post(large, nil)
		require.Equal(t, "gzip", reply.Header.Get("Content-Encoding"))
		require.Contains(t, reply.Header.Values("Vary"), "Accept-Encoding")
		reader, err := gzip.NewReader(strings.NewReader(reply.Body))
		require.NoError(t, err)
		unpacked, err := io.ReadAll(reader)
		require.NoError(t, err)
		require.Equal(t, plain.Post(large, nil).Body, string(unpacked))
		require.Less(t, len(reply.Body), len(unpacked)/2)

		node.Apply(apptest.Update(register.Establishments, 100003, fields{"name": name}))
	}
	require.Empty(t, compressing.Post(`{ revision }`, nil).Header.Get("Content-Encoding"))
}
