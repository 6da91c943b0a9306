package companieshouse_test

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/gias-register/gias/internal/upstream/companieshouse"
	"github.com/gias-register/gias/internal/upstream/companieshouse/companieshousetest"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
	"github.com/gias-register/gias/test/testenv"
)

type budget struct{ suspended time.Time }

func (*budget) Take(context.Context) error { return nil }

func (b *budget) Suspend(_ context.Context, until time.Time) error {
	b.suspended = until
	return nil
}

// replay answers with a reply recorded from the real service.
func replay(t *testing.T, name, number string) *companieshouse.Company {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(testenv.Data(t), "../contracts/raw/companies-house", name))
	require.NoError(t, err)
	var recording struct {
		Calls []struct {
			Response struct {
				Status struct{ Code int }
				Body   struct{ String string }
			}
		} `yaml:"http_interactions"`
	}
	require.NoError(t, yaml.Unmarshal(data, &recording))
	server := upstreamtest.NewServer(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(recording.Calls[0].Response.Status.Code)
		_, _ = io.WriteString(w, recording.Calls[0].Response.Body.String)
	}))
	company, err := companieshouse.New(companieshouse.Config{URL: server.URL}, &budget{}).Profile(t.Context(), number)
	require.NoError(t, err)
	return company
}

func TestTheRecordedRepliesAreRead(t *testing.T) {
	t.Parallel()
	dissolved := replay(t, "company_no_inactive.yml", "7281919")
	require.True(t, dissolved.IsClosed())
	require.Equal(t, "2010-06-11", dissolved.Created)
	require.Equal(t, "Edgware", dissolved.Address.Town)
	require.Equal(t, "active", replay(t, "company_no_valid.yml", "09360070").Status)
	require.Nil(t, replay(t, "company_no_not_found.yml", "99999999"))
}

func TestNumbersArePaddedAfterTheirLetters(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{"946107": "00946107", "sc 1234": "SC001234", "ip12345r": "IP12345R"} {
		number, ok := companieshouse.Number(text)
		require.True(t, ok, text)
		require.Equal(t, want, number)
	}
	for _, text := range []string{"", "123456789", "oak trust", "../admin"} {
		_, ok := companieshouse.Number(text)
		require.False(t, ok, text)
	}
}

func TestAStreetHasItsPremisesOnce(t *testing.T) {
	t.Parallel()
	for _, address := range []companieshouse.Address{
		{Line1: "4 Meadow Lane"}, {Premises: "4", Line1: "Meadow Lane"}, {Premises: "4", Line1: "4 Meadow Lane"},
	} {
		require.Equal(t, "4 Meadow Lane", address.Street())
	}
}

func TestTheServicesOwnCountSuspendsTheBudget(t *testing.T) {
	t.Parallel()
	fake, shared, reset := companieshousetest.New(t), &budget{}, time.Now().Add(time.Minute)
	client := companieshouse.New(fake.Config(), shared)
	fake.Leave(1, reset)

	_, err := client.Profile(t.Context(), "1")
	require.NoError(t, err)
	require.WithinDuration(t, reset, shared.suspended, 2*time.Second)

	_, err = client.Profile(t.Context(), "1")
	var limit *companieshouse.LimitError
	require.ErrorAs(t, err, &limit)
	require.WithinDuration(t, reset, limit.Until, 2*time.Second)
}
