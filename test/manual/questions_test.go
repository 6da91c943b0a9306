package manual_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/cli/demo"
	"github.com/gias-register/gias/test/apptest"
)

func TestTheTenQuestionsHaveAnswers(t *testing.T) {
	t.Parallel()
	// The questions name their dates, so the invented history must not move with the calendar.
	files := t.TempDir()
	require.NoError(t, demo.WriteYears(files, demo.Options{Seed: 1, Scale: 0.01, Today: time.Date(2026, time.July, 1, 12, 0, 0, 0, time.UTC)}, 7))
	node := apptest.Start(t)
	node.Import("--history", files)

	questions := blocks(t, "../../docs/questions.md", "graphql")
	require.Len(t, questions, 10)
	for _, question := range questions {
		for name, answer := range node.Query(question, nil).Get("@values.0").Map() {
			assert.NotContains(t, []string{"0", "[]", "null"}, answer.Raw, "%s of %s", name, question)
		}
	}
	for _, example := range blocks(t, "../../docs/past.md", "graphql") {
		assert.NotContains(t, node.Query(example, nil).Raw, `"nodes":[]`, example)
	}
}
